"""Put the class report together."""

from pathlib import Path

from autograder.gradebook.book import Gradebook
from autograder.reports.changes import STATUS_WORDS
from autograder.reports.insight import similarity
from autograder.reports.insight.distribution import distributions
from autograder.reports.insight.estimates import MIN_FOR_CORRELATION
from autograder.reports.insight.suspects import MIN_TRIED, suspects
from autograder.reports.insight.tally import ClassTally
from autograder.reports.markup import environment

TEMPLATES = Path(__file__).with_name("templates")
TO_RETEACH = 8


def report_page(book: Gradebook, name: str) -> bytes:
    tally = ClassTally(book, name)
    statuses, spreads = distributions(book, name)
    shared = [
        (one, mistake)
        for one in tally.questions.values()
        for mistake in one.commonest
        if mistake.count > 1
    ]
    shared.sort(key=lambda pair: (-pair[1].count, pair[1].kind != "named"))
    found = similarity.findings(book, name)
    page = environment(TEMPLATES).get_template("report.html")
    return page.render(
        outline=book.outline(name),
        students=statuses.total(),
        statuses=[(statuses[one], words) for one, words in STATUS_WORDS.items() if statuses[one]],
        spreads=spreads,
        tally=tally,
        dropped=book.policy().rules(name).drop,
        suspects=suspects(tally),
        to_reteach=shared[:TO_RETEACH],
        small_class=MIN_FOR_CORRELATION,
        min_tried=MIN_TRIED,
        similar=found,
        similar_is_old=bool(found) and found["basis"] != similarity.basis(book, name),
        obstacle=similarity.obstacle(book, name),
    ).encode(errors="replace")
