"""What each column of a class list holds, by the headings that LMSs and people give them."""

from autograder.submissions.table import squashed

# Kinds of id come first, in the order in which one is chosen as a student's main id.
HEADINGS = {
    "canvas": "Canvas user ID, Canvas ID",
    "moodle": "Identifier, Identifiant, Identificador",
    "id": "ID, Student ID, Student number, Student no, Student nr, Student ID number, SID, "
    "Number, Candidate number, Matriculation number, Matrikelnummer, Roll number, Roll no, "
    "Registration number, University ID, UID, User ID",
    "sis": "SIS User ID, SIS ID, Student SIS ID, ID number, OrgDefinedId, ID-Nummer",
    "login": "SIS Login ID, Login ID, Login, Username, NetID, Anmeldename",
    "email": "Email, Email address, Student email, Mail, E-Mail-Adresse, Adresse de courriel, "
    "Dirección de correo",
    "student": "Student, Students",  # a name in Canvas, an id in grades.csv
    "name": "Name, Full name, Student name, Sortable name, Display name, Vollständiger Name, "
    "Nom complet, Nombre completo",
    "first": "First name, First, Given name, Given names, Forename, Vorname, Prénom, Nombre",
    "last": "Last name, Last, Surname, Family name, Nachname, Nom, Nom de famille, Apellido(s)",
    "group": "Group, Group name, Team, Gruppe, Groupe, Grupo",
    "role": "Role, Roles",
}
ID_KINDS = ("canvas", "moodle", "id", "sis", "login", "email")
KINDS = {squashed(one): kind for kind, listed in HEADINGS.items() for one in listed.split(",")}


def kind_of(heading: str) -> str:
    return KINDS.get(squashed(heading), "")


def identifies(heading: str) -> bool:
    return kind_of(heading) not in ("", "group", "role")
