"""Apps: an administrator sets up Home Assistant, Alexa+ or another, so that members can link it."""

from functools import partial

from hearthkeep.core.household.household import check_is_an_administrator
from hearthkeep.errors import NoRecord
from hearthkeep.features.linking import apps
from hearthkeep.features.linking.clients import Client, Kind
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, by_button, writing


def all_apps(visit: Visit) -> Screen:
    check_is_an_administrator(visit.member, "set up apps")
    return Screen("linking/apps.html", apps=apps.apps_of(visit.household.id, visit.tx))


def new_app_form(kind: Kind, visit: Visit) -> Screen:
    check_is_an_administrator(visit.member, "set up apps")
    return Screen(
        "linking/new_app.html", kind=kind, name=apps.USUAL_NAMES[kind], public=visit.site.startswith("https:")
    )


def add(kind: Kind, visit: Visit) -> Screen:
    check_is_an_administrator(visit.member, "set up apps")
    fields = visit.fields
    is_home_assistant = kind is Kind.HOME_ASSISTANT
    redirects = apps.home_assistant_redirects(fields["address"]) if is_home_assistant else fields["redirects"].split()
    app, details = apps.add_app(visit.household.id, kind, fields["name"], redirects, Issuer(visit.site), visit.tx)
    return Screen("linking/app_ready.html", app=app, details=details, alexa_plus=visit.home.settings.alexa_plus)


def one_app(visit: Visit) -> Screen:
    app = _named(visit)
    details = apps.details(app, Issuer(visit.site))
    return Screen("linking/app.html", app=app, details=details, alexa_plus=visit.home.settings.alexa_plus)


@writing
def change_redirects(visit: Visit) -> Redirect:
    app = _named(visit)
    apps.change_redirects(app, visit.fields["redirects"].split(), visit.tx)
    return Redirect(f"/apps/{app.id}", "Saved.")


@writing
def remove(visit: Visit) -> Redirect:
    app = _named(visit)
    apps.remove_app(app, visit.tx)
    return Redirect("/apps", f"{app.name} is removed, and disconnected for everyone.")


def _named(visit: Visit) -> Client:
    for app in apps.apps_of(visit.household.id, visit.tx):
        if app.id == visit.fields["app"] and visit.member.is_admin:
            return app
    raise NoRecord


PAGES = [
    MemberPage("/apps", all_apps),
    *(
        MemberPage(f"/apps/new/{kind}", partial(new_app_form, kind), writing(partial(add, kind)))
        for kind in apps.USUAL_NAMES
    ),
    MemberPage("/apps/{app}", one_app, by_button(redirects=change_redirects, remove=remove)),
]
