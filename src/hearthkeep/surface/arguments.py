"""A tool's arguments: a flat schema going out, and one plain sentence for whatever comes in wrong."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.errors import Invalid
from hearthkeep.language.phrasing import listed
from hearthkeep.language.words import tidy
from hearthkeep.surface.described import Described

MAX_SENTENCE = 1000
MAX_LABEL = 200
MAX_LABELS = 20


def _tidied(text: str) -> str:
    if not (text := tidy(text)):
        raise ValueError("empty")
    return text


def _as_list(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _as_text(value: object) -> object:
    return ", ".join(value) if isinstance(value, list) and all(isinstance(v, str) for v in value) else value


Tidy = AfterValidator(_tidied)
Label = Annotated[str, Field(max_length=MAX_LABEL), Tidy]
Text = Annotated[str, Field(max_length=MAX_TEXT), Tidy]
Sentence = Annotated[str, Field(max_length=MAX_SENTENCE), Tidy]
# Models send a list where commas are wanted, and the reverse. Both mean the same.
Names = Annotated[Label, BeforeValidator(_as_text)]
Decimals = Annotated[Label, BeforeValidator(lambda given: str(given) if type(given) in (int, float) else given)]
Labels = Annotated[list[Label], Field(max_length=MAX_LABELS), BeforeValidator(_as_list)]


class Parameters(Described):
    """What a caller may give, by name. Any other name is refused."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    def flat_schema(cls) -> dict[str, Any]:
        """No unions, references or nulls: one schema that a host cannot convert can fail its whole tool list."""
        schema, properties = cls.model_json_schema(), {}
        for name, spec in sorted(schema["properties"].items(), key=lambda item: item[0] == "speaker_token"):
            kind = next(each for each in spec.get("anyOf", [{}]) if each.get("type") != "null")
            properties[name] = {
                key: " ".join(value.split()) if key == "description" else value
                for key, value in (kind | spec).items()
                if key not in ("anyOf", "title") and value is not None
            }
        required = {"required": schema["required"]} if "required" in schema else {}
        return {"type": "object", "properties": properties, **required, "additionalProperties": False}

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """Hosts fill the optional arguments that they do not use with null or "", so those count as left out."""
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        try:
            return cls.model_validate({k: v for k, v in given.items() if not (k in optional and v in (None, ""))})
        except ValidationError as problems:
            first = min(problems.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
            raise Invalid(cls._sentence(first)) from None

    @classmethod
    def _sentence(cls, problem: ErrorDetails) -> str:
        name = str(problem["loc"][0])[:40] if problem["loc"] else "input"
        limits = problem.get("ctx", {})
        match problem["type"]:
            case "extra_forbidden":
                known = [each for each in cls.model_fields if each != "speaker_token"]
                return f"There is no argument called {name}. " + (
                    f"Use {listed(known, 'or')}." if known else "Leave it out."
                )
            case "missing":
                return f"The {name} is missing. Give it and try again."
            case "value_error":
                return f"The {name} is empty. Give some words and try again."
            case "string_too_long":
                return f"The {name} is too long: the limit is {limits['max_length']:,} characters."
            case "too_long":
                return f"That is too much for {name}: the limit is {limits['max_length']:,}."
            case "literal_error":
                return f"The {name} must be {limits['expected']}.".replace("'", "")
            case "greater_than_equal" | "less_than_equal":
                bound = f"at least {limits['ge']}" if "ge" in limits else f"at most {limits['le']}"
                return f"The {name} must be {bound}."
        kind = cls.flat_schema()["properties"].get(name, {}).get("type")
        wanted = {"integer": "a whole number", "boolean": "true or false", "array": "a list of words"}
        return f"The {name} must be {wanted.get(kind, 'plain text')}."


class Arguments(Parameters):
    """A tool's, which may also say who is speaking."""

    speaker_token: Label | None = None
    """From identify_speaker, on a shared device. Pass it for as long as the same person is speaking."""
