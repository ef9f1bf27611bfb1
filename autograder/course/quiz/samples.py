"""Right and wrong answers to a quiz question, typed in the ways that students type them."""

from fractions import Fraction

from autograder.course.model import BankEntry
from autograder.course.quiz.forms import Form
from autograder.course.quiz.items import Choice, FillIn, Item, Matching, Number, Several
from autograder.course.quiz.otter_source import MORE_ARE_RIGHT


def form_bank(form: Form) -> list[BankEntry]:
    bank = []
    for entry, item in form.questions:
        where = (entry.path, entry.line)
        for text in right_answers(item):
            bank.append(BankEntry(entry.id, text, "right", f"{entry.id} = {text}", *where))
        for text, says in wrong_answers(item):
            bank.append(BankEntry(entry.id, text, "wrong", f"{entry.id} = {text}", *where, says))
    return bank


def right_answers(item: Item) -> list[str]:
    """Python expressions. The first is the model answer."""
    match item:
        case Choice():
            key = item.letter(item.rights[0])
            return [f'"{key}"', f'" {key.upper()}) "', key]
        case Several():
            keys = sorted(map(item.letter, item.rights))
            as_set = "{" + ", ".join(repr(key.upper()) for key in reversed(keys)) + "}"
            return [f'"{", ".join(keys)}"', as_set, repr(keys)]
        case Matching():
            pairs = dict(enumerate(map(item.letter, item.rows), start=1))
            typed = ", ".join(f"{row}{key}" for row, key in pairs.items())
            return [f'"{typed}"', repr(pairs), repr(" ".join(pairs.values()).upper())]
        case Number():
            fraction = Fraction(item.key).limit_denominator(10**6)
            nearby = item.key + 0.9 * item.within
            return [f"{item.key:.6g}", f'" {nearby:.8g} {item.unit}"', f'"{fraction}"']
        case FillIn():
            usual, other = item.accepted[0], item.accepted[-1]
            return [f'"{usual}"', repr(f" The {usual.upper()}. "), repr(other.title())]
    raise TypeError(item)


def wrong_answers(item: Item) -> list[tuple[str, str]]:
    """Python expressions, each with part of the message that it must get."""
    match item:
        case Choice():
            return [(repr(item.letter(option)), option.why) for option in item.wrongs]
        case Several():
            keys = sorted(map(item.letter, item.rights))
            first_wrong = min(item.wrongs, key=item.letter)
            return [
                *((repr([*keys, item.letter(option)]), option.why) for option in item.wrongs),
                (repr(", ".join(map(item.letter, item.options))), first_wrong.why),
                *([(repr(keys[1:]), MORE_ARE_RIGHT)] if keys[1:] else []),
            ]
        case Matching():
            keys = list(map(item.letter, item.rows))
            swaps = [
                (repr([*keys[:at], min(set(keys) - {keys[at]}), *keys[at + 1 :]]), row.why)
                for at, row in enumerate(item.rows)
            ]
            return swaps + [(repr([item.letter(o), *keys[1:]]), o.why) for o in item.wrongs]
        case Number():
            beyond = max(a.value for a in item.rights + item.wrongs) + 3 * item.within + 1
            known = [(f"{mistake.value:.8g}", mistake.why) for mistake in item.wrongs]
            return [*known, (f"{beyond:.8g}", item.hint)]
        case FillIn():
            known = [(repr(mistake.value[0]), mistake.why) for mistake in item.wrongs]
            return [*known, (repr(f"not {item.accepted[0]}"), item.hint)]
    raise TypeError(item)
