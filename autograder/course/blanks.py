"""Turn an answer cell into its handout and solution forms, by Otter's solution markers."""

import ast
import re

from autograder.course.percent import SourceCell

ONE_LINER = re.compile(r"(\s*(?:[\w, ]+ = )?)(.*?)\s*# SOLUTION")


def split_answer(cell: SourceCell) -> tuple[str, str]:
    """Return (handout, solution). A block that assigns an answer is blanked by `blank_names`."""
    handout: list[str] = []
    solution: list[str] = []
    opened_at = 0
    for offset, line in enumerate(cell.text.splitlines(), start=1):
        if line.strip() == "# BEGIN SOLUTION":
            if opened_at:
                raise cell.error("`# BEGIN SOLUTION` inside another solution block", offset)
            opened_at = offset
            handout.append(line.replace("# BEGIN SOLUTION", "..."))
        elif line.strip() == "# END SOLUTION":
            if not opened_at:
                raise cell.error("`# END SOLUTION` without `# BEGIN SOLUTION`", offset)
            opened_at = 0
        elif opened_at:
            solution.append(line)
        elif match := ONE_LINER.fullmatch(line):
            handout.append(f"{match[1]}...")
            solution.append(match[1] + match[2])
        else:
            handout.append(line)
            solution.append(line)
    if opened_at:
        raise cell.error("`# BEGIN SOLUTION` is never closed", opened_at)
    if handout == solution:
        raise cell.error("nothing is marked as the solution, so the handout would give it away")
    try:
        ast.parse("\n".join(handout))
    except SyntaxError:
        raise cell.error("the blanked cell is not valid Python; mark whole statements") from None
    return "\n".join(handout), "\n".join(solution)


def blank_names(handout: str, missing: list[str]) -> str:
    """Give each answer that a solution block swallowed a line of its own to fill in."""
    if not missing:
        return handout
    lines = [line for line in handout.splitlines() if line != "..."]
    return "\n".join([*lines, *(f"{name} = ..." for name in missing)])
