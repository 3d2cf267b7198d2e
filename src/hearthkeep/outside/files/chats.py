"""A conversation as ChatGPT or Claude exports it: what was said in it, and why the rest does not count."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from hearthkeep.errors import Invalid

NOT_TO_BE_REMEMBERED = "in conversations marked as not to be remembered"
_BEHIND_THE_SCENES = "hidden messages, reasoning, or the work of tools"
_LEFT_BEHIND = "earlier versions of messages that were edited or answered again"
_NO_WORDS = "no words, and pictures and attachments are not imported"
# The app draws these as links to its sources.
_CITATION = re.compile(
    r" ?(?:\ue200(?!entity)[^\ue201]{0,500}\ue201|【[^】†]{0,50}†[^】]{0,200}】)|[\ue203\ue204\ue206]"
)
_NAMED_THING = re.compile(r'\ue200entity\ue202\["[^"]{0,50}", ?"([^"]{0,200})"[^\ue201]{0,500}\ue201')

Json = Mapping[str, Any]


@dataclass(frozen=True, repr=False)
class Message:
    """`at` is as the file has it. What an assistant saved to its own memory is `noted`, and was said to nobody."""

    id: str
    by_the_assistant: bool
    text: str
    at: str
    noted: bool = False


@dataclass(frozen=True, repr=False)
class Chat:
    id: str
    title: str
    at: str
    messages: list[Message]
    passed_over: list[str]


def chatgpt_chat(item: Json) -> Chat:
    if not isinstance(mapping := item.get("mapping"), dict):
        raise Invalid("It has no mapping of messages.")
    nodes = {key: node for key, node in mapping.items() if isinstance(node, dict)}
    said = {key: node["message"] for key, node in nodes.items() if isinstance(node.get("message"), dict)}
    if item.get("is_do_not_remember"):
        read: list[Message | str] = [NOT_TO_BE_REMEMBERED] * len(said)
    else:
        last = _text(item.get("current_node"))
        if last not in nodes:
            # Of equals, `max` takes the first, and a file lists a reply after what it replies to.
            last = max(reversed(said), key=lambda key: _number(said[key].get("create_time")), default="")
        read = [_chatgpt_message(key, said[key]) for key in _path_to(last, nodes) if key in said]
        read += [_LEFT_BEHIND] * (len(said) - len(read))
    return _chat(item.get("conversation_id") or item.get("id"), item.get("title"), item.get("create_time"), read)


def claude_chat(item: Json) -> Chat:
    if not isinstance(messages := item.get("chat_messages"), list):
        raise Invalid("It has no list of chat_messages.")
    read = [_claude_message(each) for each in messages if isinstance(each, dict)]
    return _chat(item.get("uuid"), item.get("name"), item.get("created_at"), read)


def claude_memories(item: Json) -> Iterator[str]:
    """The Markdown that Claude wrote about its user, and about each of their projects."""
    texts = [item.get("conversations_memory"), *_object(item.get("project_memories")).values()]
    return (text for text in texts if isinstance(text, str))


def _chat(chat_id: object, title: object, at: object, read: list[Message | str]) -> Chat:
    messages = [each for each in read if isinstance(each, Message)]
    return Chat(_text(chat_id), _text(title), _text(at), messages, [each for each in read if isinstance(each, str)])


def _path_to(last: str, nodes: Mapping[str, Json]) -> list[str]:
    path: dict[str, None] = {}
    while last in nodes and last not in path:
        path[last] = None
        last = _text(nodes[last].get("parent"))
    return list(reversed(path))


def _chatgpt_message(key: str, message: Json) -> Message | str:
    role, content = _word(_object(message.get("author")).get("role")), _object(message.get("content"))
    recipient = _word(message.get("recipient")) or "all"
    is_hidden = _object(message.get("metadata")).get("is_visually_hidden_from_conversation")
    is_speech = _word(content.get("content_type")) in ("", "text", "multimodal_text")
    is_aside = recipient not in ("all", "bio") or message.get("channel") == "analysis"
    if role not in ("user", "assistant") or is_hidden or is_aside or not is_speech:
        return _BEHIND_THE_SCENES
    parts = content.get("parts")
    # What was spoken aloud is an object with its transcript.
    words = (_object(each).get("text", each) for each in (parts if isinstance(parts, list) else [parts]))
    text = "\n".join(each for each in words if isinstance(each, str) and each.strip())
    if role == "assistant":
        text = _NAMED_THING.sub(r"\1", _CITATION.sub("", text))
    at = _text(message.get("create_time"))
    return Message(key, role == "assistant", text, at, noted=recipient == "bio") if text else _NO_WORDS


def _claude_message(message: Json) -> Message | str:
    if (sender := _word(message.get("sender"))) not in ("human", "user", "assistant"):
        return _BEHIND_THE_SCENES
    # Where there are blocks, `text` runs them all together, the reasoning too.
    blocks = (
        [each for each in content if isinstance(each, dict)]
        if isinstance(content := message.get("content"), list)
        else []
    )
    said = [_text(each.get("text")) for each in blocks if _word(each.get("type")) in ("", "text")]
    is_only_said = len(said) == len(blocks) or sender != "assistant"
    text = "\n\n".join(filter(None, said)) or (_text(message.get("text")) if is_only_said else "")
    if not text:
        return _NO_WORDS if is_only_said else _BEHIND_THE_SCENES
    return Message(_text(message.get("uuid")), sender == "assistant", text, _text(message.get("created_at")))


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    return "" if value is None or isinstance(value, dict | list) else str(value).strip()


def _word(value: object) -> str:
    return unicodedata.normalize("NFKC", _text(value)[:200]).casefold().rstrip(".")


def _number(value: object) -> float:
    try:
        return float(_text(value))
    except ValueError:
        return 0
