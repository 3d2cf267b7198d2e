"""What a server prints as it starts, while nobody can sign in yet."""

from hearthkeep.core.household.roster import household_ids, load_household
from hearthkeep.core.household.sessions import has_password
from hearthkeep.features.accounts.invitations import issue_invitation, issue_setup_link
from hearthkeep.surface.home import Home


def way_in(home: Home, site: str) -> str:
    with home.database.write(None) as tx:
        everyone = household_ids(tx)
        if not everyone:
            return f"To set up your household, open this link. It works once.\n\n  {site}{issue_setup_link(tx)}\n"
        household = load_household(everyone[0], tx)
        if len(everyone) > 1 or any(has_password(member, tx) for member in household.members):
            return f"The console is at {site}"
        for member in household.members:
            if member.is_admin:
                link = site + issue_invitation(household, member, tx).path
                return f"{member.name}, open this link to choose your password. It works once.\n\n  {link}\n"
    return f"The console is at {site}. For a link that lets a member in, run: hearthkeep member link NAME"
