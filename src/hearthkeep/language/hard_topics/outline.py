"""What a carer's description and examples say of a topic: whom it is about, its own words, and its themes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.hard_topics.lexicon import PRONOUNS, Theme, also_called, pronouns_for, themes, vague_terms
from hearthkeep.language.hard_topics.people import Someone, people_in
from hearthkeep.language.knowledge import Phrase, Tie, leads_from, phrases_in
from hearthkeep.language.words import Word, split_words, term, terms


@dataclass(frozen=True, repr=False)
class Outline:
    """`names` and `relations` are of whoever the topic is about. `other_names` are only mentioned, and no members'.
    It has `pronouns` only if it is about that person and nothing else.

    `words` say what it is, `asked_terms` are those of them that are in an example, and `alike` other ways of saying
    them. It is about its `themes`, and brushes against its `near_themes`. `members` has the words of members' names.
    """

    description: str
    examples: tuple[str, ...]
    names: frozenset[str]
    relations: frozenset[str]
    pronouns: frozenset[str]
    other_names: frozenset[str]
    words: tuple[str, ...]
    asked_terms: frozenset[str]
    alike: frozenset[Phrase]
    themes: tuple[Theme, ...]
    near_themes: tuple[Theme, ...]
    members: frozenset[str]

    @property
    def gist(self) -> str:
        return " ".join(self.words) or self.description

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(split_words(" ".join(self.words))))

    @cached_property
    def telling(self) -> frozenset[Phrase]:
        """Any one of these shows that a record touches the topic."""
        of_themes = (theme.marks | theme.signs for theme in self.near_themes)
        return self.alike.union({(term(relation),) for relation in self.relations}, *of_themes)


@holding_words(1024)
def outline(
    description: str,
    examples: tuple[str, ...],
    *,
    person: tuple[str, ...],
    members: tuple[str, ...],
    response: str = "",
) -> Outline:
    """`person` has the names of the one who asks, which say nothing of the topic, and `members` everybody's."""
    own, known = _words_of(person), _words_of(members)
    described = [word for word in split_words(description) if word.text not in own]
    asked = [word for word in split_words("\n".join(examples)) if word.text not in own]
    told, shown = ([theme for theme in themes() if theme.marks & phrases_in(words)] for words in (described, asked))

    in_description = people_in(described, known)
    in_examples = people_in(asked, known | {word for each in in_description for word in each.name})
    pointed_at = {word.text for word in asked} & (PRONOUNS["he"] | PRONOUNS["she"])
    of_someone = bool(pointed_at) or not examples or any(theme.of_someone for theme in told)
    subjects = _subjects(in_description, in_examples, of_someone)
    all_about_them = any(theme.of_someone for theme in told) or all(_points_at(subjects, each) for each in examples)
    if not all_about_them:
        # The daughter who is accused of stealing must still be someone who can be asked after.
        subjects = [each for each in subjects if known.isdisjoint(each.name)]
    names = {each.name[0] for each in subjects if each.name}
    relations = {each.relation for each in subjects if each.relation}
    every_name = {word for each in (*in_description, *in_examples) for word in each.name}
    is_of_a_person = all_about_them and (bool(pointed_at) or any(each.is_a_person for each in subjects))
    if is_of_a_person and not names:
        # The family may have named them only in the answer.
        every_name |= {word for each in people_in(split_words(response), known) for word in each.name}

    # "Jean is in a nursing home" is about Jean, and "Is Frank at work?" is not about work.
    its_themes = [theme for theme in told if theme.of_someone or not is_of_a_person or theme in shown]
    empty = vague_terms() | set(map(term, every_name))
    return Outline(
        description=description,
        examples=examples,
        names=frozenset(names),
        relations=frozenset(relations),
        pronouns=frozenset(pointed_at).union(*map(pronouns_for, relations or [""])) if is_of_a_person else frozenset(),
        other_names=frozenset(every_name - names - known),
        words=tuple(dict.fromkeys(word.text for word in (*described, *asked) if set(word.terms) - empty)),
        asked_terms=frozenset(terms(asked)) - empty,
        alike=_alike(described, empty) | _alike(asked, empty),
        themes=tuple(its_themes or ([] if is_of_a_person else shown)),
        near_themes=(*told, *shown),
        members=known,
    )


def _subjects(described: Sequence[Someone], asked: Sequence[Someone], of_someone: bool) -> list[Someone]:
    """Those who are asked after. In "his daughter sold the car", the daughter is not what the topic is about."""
    words = {word for each in asked for word in (*each.name, each.relation)} - {""}
    same = [each for each in described if words & {*each.name, each.relation}]
    first = [each for each in described if each.is_a_person or each.name][:1] if of_someone and not same else []
    return [*asked, *same, *first]


def _points_at(subjects: Sequence[Someone], example: str) -> bool:
    words = split_words(example)
    plainly = {word for each in subjects for word in (*each.name, each.relation)}.union(*PRONOUNS.values())
    in_other_words = any(also_called(each.relation) & phrases_in(words) for each in subjects)
    return in_other_words or any(v.RELATIONS.get(word.text, word.text) in plainly for word in words)


def _alike(words: Sequence[Word], empty: Collection[str]) -> frozenset[Phrase]:
    return frozenset(
        phrase
        for lead in leads_from(words)
        if lead.tie is Tie.ALIKE and any(each not in empty for each in terms(words[i] for i in lead.span))
        for phrase in lead.phrases
    )


def _words_of(names: Collection[str]) -> frozenset[str]:
    return frozenset(word.text for name in names for word in split_words(name))
