"""Simulated production incidents, and how long each took to resolve."""

import numpy as np
import pandas as pd

ROWS = 600


def simulate(seed: int) -> pd.DataFrame:
    """Seed 42 gives the published table, as long as the draws stay in this order."""
    rng = np.random.default_rng(seed)
    cpu, memory = rng.uniform(20, 99, size=(2, ROWS))
    errors = np.minimum(rng.exponential(2, ROWS), 30)
    requests = rng.uniform(1, 100, ROWS)
    services = rng.integers(1, 12, ROWS)
    deploy = rng.binomial(1, 0.3, ROWS)
    hour = rng.integers(0, 24, ROWS)
    experience = rng.uniform(0.5, 15, ROWS)
    luck = rng.normal(0, 8, ROWS)

    straight_line = 30 + 0.5 * errors + 3 * services + 10 * deploy - 1.5 * experience
    # Three effects that no straight line can follow: a corner, a hinge and a step.
    saturated = 40 * (np.minimum(cpu, memory) > 70)
    overloaded = 0.8 * np.maximum(requests - 60, 0)
    night = 8 * np.isin(hour, [23, 0, 1, 2, 3, 4, 5])
    minutes = straight_line + saturated + overloaded + night + luck

    return pd.DataFrame(
        {
            "cpu_pct": cpu,
            "memory_pct": memory,
            "error_rate": errors,
            "request_volume_k": requests,
            "services_affected": services,
            "is_deploy_related": deploy,
            "hour_of_day": hour,
            "on_call_experience_yrs": experience,
            "resolution_min": np.maximum(minutes, 5),
        }
    )
