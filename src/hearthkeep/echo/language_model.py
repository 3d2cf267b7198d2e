"""What Alexa is told to listen for.

Alexa passes on a slot's value and never the words around it. With samples such as "where {rest}" or "I {rest}", a
question would lose its question word, and a disclosure its subject. So one intent takes the whole utterance, in a
slot of our own type: only such a slot may stand alone in a sample. Within a conversation the next words are asked
for by name, in a phrase slot, which is Amazon's type for free speech.
"""

from typing import Any

from hearthkeep.data_files import lines_in

INVOCATION = "hearth keep"

REPLY_INTENT, REPLY_SLOT = "ReplyIntent", "reply"
YES, NO, HELP = "AMAZON.YesIntent", "AMAZON.NoIntent", "AMAZON.HelpIntent"
STOPS = ("AMAZON.StopIntent", "AMAZON.CancelIntent", "AMAZON.NavigateHomeIntent")


def interaction_model() -> dict[str, Any]:
    sentences = [{"name": {"value": line}} for line in lines_in(__package__, "sentences.txt")]
    reply = {"name": REPLY_SLOT, "type": "AMAZON.SearchQuery"}
    language = {
        "invocationName": INVOCATION,
        "intents": [
            {"name": "TalkIntent", "slots": [{"name": "words", "type": "Sentence"}], "samples": ["{words}"]},
            {
                "name": REPLY_INTENT,
                "slots": [reply | {"samples": [f"{{{REPLY_SLOT}}}"]}],
                # An intent must have a sample, and these words are no loss.
                "samples": [f"take down these words {{{REPLY_SLOT}}}"],
            },
            *({"name": name, "samples": []} for name in (YES, NO, HELP, *STOPS, "AMAZON.FallbackIntent")),
        ],
        "types": [{"name": "Sentence", "values": sentences}],
        "modelConfiguration": {"fallbackIntentSensitivity": {"level": "LOW"}},
    }
    # Asking for a slot needs a dialog model, and that needs a prompt, although the skill always gives its own.
    asked_for = {"confirmationRequired": False, "elicitationRequired": True, "prompts": {"elicitation": "Listening"}}
    dialog = {
        "delegationStrategy": "SKILL_RESPONSE",
        "intents": [{"name": REPLY_INTENT, "confirmationRequired": False, "prompts": {}, "slots": [reply | asked_for]}],
    }
    prompts = [{"id": "Listening", "variations": [{"type": "PlainText", "value": "I'm listening."}]}]
    return {"interactionModel": {"languageModel": language, "dialog": dialog, "prompts": prompts}}
