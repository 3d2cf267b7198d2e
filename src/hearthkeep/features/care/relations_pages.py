from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Screen, Visit


def everyone_in_care(visit: Visit) -> Screen:
    return Screen("care/care.html", cared_for=visit.household.cared_for_by(visit.member))


PAGES = [MemberPage("/care", everyone_in_care, menu=MenuEntry("Care", "house", 15))]
