"""What each column of a class list holds, by the headings that LMSs and people give them."""

import re

from autograder.submissions.table import squashed

# Kinds of id come first, in the order in which one is chosen as a student's main id.
HEADINGS = {
    "canvas": "Canvas user ID, Canvas ID",
    "moodle": "Identifier, Identifiant, Identificador, Identificativo",
    "id": "ID, Student ID, Student number, Student no, Student nr, Student ID number, SID, "
    "Number, Candidate number, Matriculation number, Matrikelnummer, Roll number, Roll no, "
    "Registration number, University ID, UID, User ID",
    "sis": "SIS User ID, SIS ID, Student SIS ID, ID number, OrgDefinedId, ID-Nummer",
    "login": "SIS Login ID, Login ID, Login, Username, NetID, Anmeldename",
    "email": "Email, Email address, Student email, Mail, E-Mail-Adresse, Adresse de courriel, "
    "Dirección de correo, Indirizzo email, E-mailadres, Endereço de email",
    "student": "Student, Students",  # a name in Canvas, an id in grades.csv
    "name": "Name, Full name, Student name, Sortable name, Display name, Vollständiger Name, "
    "Nom complet, Nombre completo, Nome completo, Volledige naam",
    "first": "First name, First, Given name, Given names, Forename, Vorname, Prénom, Nombre",
    "last": "Last name, Last, Surname, Family name, Nachname, Nom, Nom de famille, Apellido(s)",
    "group": "Group, Group name, Team, Gruppe, Groupe, Grupo, Gruppo, Groep",
    "role": "Role, Roles",
    # Moodle's worksheet, as its language packs spell it.
    "handed in": "Last modified (submission), Zuletzt geändert (Abgabe), "
    "Dernière modification (travail remis), Última modificación (entrega), "
    "Ultima modifica (consegna), Laatst gewijzigd (inzending), Última atualização (submissão)",
    "changeable": "Grade can be changed, Bewertung kann geändert werden, "
    "La note peut être modifiée, La calificación puede cambiarse, "
    "La valutazione può essere cambiata, A nota pode ser alterada",
}
MAXIMUM = re.compile("m[aá]x|massim|bestwertung")  # within the heading, on Moodle's worksheet
ID_KINDS = ("canvas", "moodle", "id", "sis", "login", "email")
KINDS = {squashed(one): kind for kind, listed in HEADINGS.items() for one in listed.split(",")}


def kind_of(heading: str) -> str:
    return KINDS.get(squashed(heading), "")


def identifies(heading: str) -> bool:
    return kind_of(heading) in (*ID_KINDS, "student", "name", "first", "last")
