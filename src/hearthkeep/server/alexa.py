"""The Alexa skill's endpoint: whose skill it is, whether Amazon sent it, and who is speaking in which room."""

import hashlib
import logging
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import timedelta

from anyio.to_thread import run_sync
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.connections import Connection, note_use
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.echo import PATH, responses
from hearthkeep.echo.replays import ANSWERED, Replays
from hearthkeep.echo.requests import TOLERANCE, NotFromAlexa, SkillRequest
from hearthkeep.echo.signatures import Signatures
from hearthkeep.echo.skill import SPOKEN_TO, respond
from hearthkeep.errors import Refusal, TooOften, without_words
from hearthkeep.features.care.days.hearing import the_person
from hearthkeep.features.care.days.medicines import medicines_of
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.linking.access import connection_opened_by
from hearthkeep.features.linking.grants import live_grant
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.features.linking.tables import oauth_grants
from hearthkeep.features.voices.codes import hear_code
from hearthkeep.features.voices.echos import carry_over, find_echo, stand_in_name
from hearthkeep.features.voices.skills import Skill, find_skill
from hearthkeep.features.voices.voices import whose_voice
from hearthkeep.language.requests import Meaning
from hearthkeep.server.hosts import address_of, site_of
from hearthkeep.server.in_process import InProcess
from hearthkeep.server.sizes import body_within
from hearthkeep.store.throttle import Limit
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

MAX_BODY_BYTES = 2**17
# A skill's id is no secret, and whoever knows it could otherwise keep the server fetching.
FETCHES = Limit("alexa certificate", 10, timedelta(minutes=1))
ANSWERS = Limit("alexa request", 1, 2 * TOLERANCE)

log = logging.getLogger(__name__)


def alexa_route(home: Home, signatures: Signatures) -> Route:
    replays = Replays()

    async def endpoint(request: Request) -> Response:
        try:
            answer = await run_sync(_answer, home, signatures, replays, request, await request.body())
        except Refusal as refusal:
            return JSONResponse({"status": refusal.status, "speech": str(refusal)}, 400)
        return JSONResponse(answer, headers={"Cache-Control": "no-store"})

    return Route(PATH, endpoint, methods=["POST"], middleware=[body_within(MAX_BODY_BYTES)])


def _answer(home: Home, signatures: Signatures, replays: Replays, http: Request, body: bytes) -> responses.Response:
    """The signature is checked last, so that nothing is ever fetched for a home that has no skill."""
    now = home.database.clock()
    request = SkillRequest.read(body, now)
    with home.database.read() as tx:
        skill = find_skill(tx, skill_id=request.skill_id)
    if skill is None:
        raise NotFromAlexa("No household here has that skill. Give its id with: hearthkeep echo skill")
    signature, address = (http.headers.get(name, "") for name in ("Signature-256", "SignatureCertChainUrl"))
    signatures.check(body, signature, address, now, lambda: FETCHES.spend(address_of(http), home.database))
    replays.check(body, request.sent_at, now)
    if request.kind not in SPOKEN_TO:
        return responses.silence()
    digest = _claim(body, home)
    try:
        with home.database.read() as tx:
            connection = _linked(skill, request.access_token or "", Issuer(site_of(http, home.settings)), tx)
        if connection is None:
            return responses.asking_to_link()
        speaker = _speaker(home, connection, request)
        response = respond(request, speaker)
        if not speaker.tools.comforted:
            note_use(connection, home.database)
        elif digest:
            ANSWERS.refund(digest, home.database)
        return response
    except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
        log.error("A request from Alexa failed: %s", without_words(error))
        return responses.last_words("Something went wrong on my side, and that may not have been done.")


def _claim(body: bytes, home: Home) -> str | None:
    """With PostgreSQL, another server may have answered it. The claim to a child's disclosure is given back."""
    if home.database.file:
        return None
    digest = hashlib.sha256(body).hexdigest()
    try:
        ANSWERS.spend(digest, home.database)
    except TooOften:
        raise NotFromAlexa(ANSWERED) from None
    return digest


def _linked(skill: Skill, token: str, issuer: Issuer, tx: Transaction) -> Connection | None:
    """Only a token that was issued to this skill will do. The consent page makes its connection a shared one."""
    connection = connection_opened_by(token, issuer, tx)
    grant = connection and live_grant(oauth_grants.c.id == connection.id, tx)
    return connection if grant and grant.client_id == skill.client_id else None


@dataclass(frozen=True, repr=False)
class _Speaker:
    home: Home
    request: SkillRequest
    caller: Caller
    tools: InProcess

    @property
    def is_known(self) -> bool:
        return self.caller.assurance.identifies

    @property
    def is_cared_for(self) -> bool:
        return the_person(self.caller) is not None

    @property
    def meaning(self) -> Meaning:
        return self.home.meanings.fitted

    def medicines(self) -> Collection[str]:
        person = the_person(self.caller)
        with self.home.database.read() as tx:
            return {each.name for each in medicines_of(Care(self.caller.household, person, tx))} if person else ()

    def say_code(self, code: str) -> str:
        request = self.request
        return hear_code(code, self.caller.connection, request.voice, request.device_id or "", self.home.database)


def _speaker(home: Home, connection: Connection, request: SkillRequest) -> _Speaker:
    device_id = request.device_id or ""
    with home.database.read() as tx:
        household = load_household(connection.household_id, tx)
        member = whose_voice(household, request.voice, tx) if request.voice else None
        echo = find_echo(household, device_id, tx)
    if echo and echo.connection_id != connection.id:
        with home.database.write(household.id) as tx:
            carry_over(load_household(household.id, tx), echo, connection, tx)
    # The stored connection names no voices, so that its token can name none at /mcp. A signed request names one.
    trusted = replace(connection, voice_id=True, voices=frozenset({member.id})) if member else connection
    voice, device = member.name if member else None, echo.room if echo else stand_in_name(household, device_id)
    with home.database.read() as tx:
        caller = who_is_calling(trusted, tx, voice=voice, device=device)
    return _Speaker(home, request, caller, InProcess(home, trusted, voice, device))
