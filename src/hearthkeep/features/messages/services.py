"""The guided forms: each turns what a member typed into an Apprise URL. No sentence here repeats what they typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

from hearthkeep.errors import Invalid
from hearthkeep.surface.pages.fields import Fields

_LONGEST = 2000
_HOST = r"(?P<host>(?:[a-z0-9.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[1-9]\d{0,4})?)"
_WEB_SERVER = rf"(?:(?P<plain>http://)|https://)?{_HOST}/?"
_EMAIL = r"[a-z0-9_.+'=-]{1,64}@[a-z0-9.-]{1,200}\.[a-z0-9-]{2,63}"


@dataclass(frozen=True)
class Destination:
    """The label is shown from then on, so it holds nothing secret."""

    label: str
    url: str = field(repr=False)


@dataclass(frozen=True)
class Service:
    title: str
    about: str
    read: Callable[[Fields], Destination]


def _ntfy(fields: Fields) -> Destination:
    topic = _shaped(fields["topic"], r"[\w-]{1,64}", "A topic has up to 64 letters, digits and dashes, and no spaces.")
    server = _shaped(fields["server"], _WEB_SERVER, "Write the server like https://ntfy.sh, with nothing after it.")
    token = _shaped(fields["token"], r"(tk_\w{1,100})?", "An ntfy access token starts with tk_.")
    scheme = "ntfy" if server["plain"] else "ntfys"
    options = _query({"mode": "private", "image": "no", "token": token[0]})
    return Destination(f"ntfy at {server['host']}", f"{scheme}://{server['host']}/{topic[0]}?{options}")


def _telegram(fields: Fields) -> Destination:
    token = _shaped(fields["token"], r"\d{1,20}:[\w-]{1,100}", "A bot's token is a number, a colon and many letters.")
    # Without one, Apprise would write to whoever had spoken to the bot, who could be anyone.
    chat = _shaped(fields["chat"], r"-?\d{1,20}", "Your Telegram ID is a number, not your @name.")
    return Destination(f"Telegram to {chat[0]}", f"tgram://{token[0]}/{chat[0]}")


def _signal(fields: Fields) -> Destination:
    to = _phone(fields["to"])
    server = _shaped(fields["server"], _WEB_SERVER, "Write the bridge's address like http://signal.lan:8080.")
    scheme = "signal" if server["plain"] else "signals"
    return Destination(f"Signal to {to}", f"{scheme}://{server['host']}/{_phone(fields['sender'] or to)}/{to}")


def _email(fields: Fields) -> Destination:
    to, user, password = _address(fields["to"]), fields["user"], fields.exactly("password")
    server = _shaped(fields["server"], _HOST, "Write the mail server like smtp.example.org, or smtp.example.org:2525.")
    mode = _shaped(fields["security"], "starttls|ssl|insecure", "Choose how the connection is secured.")[0]
    if password and mode == "insecure":
        raise Invalid("A password is only sent over a secure connection. Choose one, or leave the password out.")
    if len(user + password) > _LONGEST or (user and not password):
        raise Invalid("Check the user name and the password. If the mail server needs neither, leave out both.")
    if not (user + password).isascii():
        raise Invalid("The user name and password cannot hold accented letters. Try an app password.")
    sender = user if re.fullmatch(_EMAIL, user, re.IGNORECASE) else to
    login = f"{quote(user or to, safe='')}:{quote(password, safe='')}@" if password else ""
    host = re.sub(r":\d+$", "", server["host"]).strip("[]")
    options = _query({"smtp": host, "mode": mode, "from": sender, "name": "Hearthkeep", "to": to, "format": "text"})
    return Destination(f"E-mail to {to}", f"mailto://{login}{server['host']}?{options}")


def _ses(fields: Fields) -> Destination:
    to, sender = _address(fields["to"]), _address(fields["sender"])
    region = _shaped(fields["region"].lower(), r"[a-z]{2}(-[a-z]{1,20}){1,2}-\d", "Write the region like us-east-1.")
    key = _shaped(fields["key"], r"[A-Z0-9]{16,128}", "An access key ID is about 20 capital letters and digits.")
    secret = _shaped(
        fields["secret"], r"[\w/+=]{16,128}", "A secret access key is about 40 characters, with no spaces."
    )
    options = {"from": sender, "to": to, "region": region[0], "key": key[0], "secret": secret[0], "format": "text"}
    return Destination(f"Amazon SES to {to}", f"ses://ses?{_query(options)}")


def _other(fields: Fields) -> Destination:
    name = _shaped(fields["name"], r".{1,60}", "Give it a name of up to 60 characters.")
    url = _shaped(
        fields["url"], rf"\w{{1,30}}://\S{{1,{_LONGEST}}}", "Paste one Apprise URL, such as pover://user@token."
    )
    if "://" in name[0]:
        raise Invalid("The name is shown on your page, so keep the URL out of it.")
    return Destination(name[0], url[0])


def _phone(typed: str) -> str:
    digits = re.sub(r"[\s().-]", "", typed)
    return _shaped(digits, r"\+\d{10,14}", "Write a phone number with its country code, like +1 312 555 0100.")[0]


def _address(typed: str) -> str:
    return _shaped(typed, _EMAIL, "Write an e-mail address like ines@example.org.")[0]


def _shaped(typed: str, shape: str, otherwise: str) -> re.Match[str]:
    if match := re.fullmatch(shape, typed, re.ASCII | re.IGNORECASE):
        return match
    raise Invalid(otherwise)


def _query(options: dict[str, str]) -> str:
    return urlencode({name: value for name, value in options.items() if value}, quote_via=quote)


SERVICES = {
    "ntfy": Service("ntfy", "A free app for your phone. The quickest to set up.", _ntfy),
    "telegram": Service("Telegram", "From a bot that you make in a minute or two.", _telegram),
    "email": Service("E-mail", "Sent through your own mail account.", _email),
    "signal": Service("Signal", "For a household that runs a Signal bridge.", _signal),
    "ses": Service("Amazon SES", "E-mail through your AWS account.", _ses),
    "other": Service("Another service", "Pushover, Slack, Discord, Matrix and many more.", _other),
}
