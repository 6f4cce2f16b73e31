"""Spells out the short forms of a dictionary's stems: the words that Hunspell would accept.

Hunspell also joins words into compounds. That is left out, because nearly all that its rules allow
are not words that anyone has written.
"""

from collections.abc import Callable, Iterator
from functools import cache

from wordkiln.compiler.hunspell.affixes import Affix, Flags
from wordkiln.compiler.hunspell.dictionary import Dictionary, Stem
from wordkiln.compiler.hunspell.rule_index import Rule, RuleIndex

MAX_STEPS = 20_000_000  # rules tried and forms made


class TooManyForms(Exception):
    pass


class Inflector:
    """`size` gives the least that a piece of text adds to a word's length, at most 1 a character.

    An affix with one of the `gaps` in it is left out, as a word of its own: l'eau, dog's, dá-lo.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        longest: int,
        size: Callable[[str], int] = len,
        gaps: str = "",
        *,
        limited: bool = True,
    ) -> None:
        self._limited = limited
        affixes = self._affixes = dictionary.affixes
        self._longest, self._size = longest, size
        self._needs_affix = affixes.flag("NEEDAFFIX") or affixes.flag("PSEUDOROOT")
        self._circumfix = affixes.flag("CIRCUMFIX")
        self._in_compounds = affixes.flag("ONLYINCOMPOUND")
        self._forbidding = affixes.flag("FORBIDDENWORD")

        # A word has up to two affixes at one end, usually its last, and one at the other.
        at_start = affixes.has_twofold_prefixes
        ends = [affixes.suffixes, affixes.prefixes]
        twofold, single = (self._rules(each, gaps) for each in (ends[::-1] if at_start else ends))
        whole = affixes.strips_whole_words
        self._single = RuleIndex(single, at_start=not at_start, strips_whole_words=whole)
        self._twofold = RuleIndex(
            _with_what_follows(twofold, single), at_start=at_start, strips_whole_words=whole
        )
        self._lent: dict[int, Flags] = {}
        for rule in single:
            flag = rule.affix.flag
            self._lent[flag] = self._lent.get(flag, frozenset()) | rule.affix.flags
        self._with_lent = cache(self._add_lent)
        self._either = cache(frozenset[int].union)
        self._forbidden = self._forbidden_words(dictionary.stems)

    @property
    def steps(self) -> int:
        return self._single.tried + self._twofold.tried

    def words(self, stem: Stem) -> list[str]:
        """Some may come twice. Raises TooManyForms once all calls together pass the limit."""
        if self._forbidding in stem.flags or self._in_compounds in stem.flags:
            return []
        forms = [form for form in self._forms(stem) if form not in self._forbidden]
        return self._affixes.as_written(forms)

    def _rules(self, affixes: list[Affix], gaps: str) -> list[Rule]:
        rules = []
        for affix in affixes:
            added = set(affix.add) - set(affix.strip)
            if self._in_compounds not in affix.flags and added.isdisjoint(gaps):
                growth = self._size(affix.add) - len(affix.strip)
                rules.append(Rule(growth, growth, affix))
        return rules

    def _add_lent(self, flags: Flags) -> Flags:
        """A prefix may allow suffixes that the stem alone does not take."""
        return flags.union(*(self._lent[flag] for flag in flags if flag in self._lent))

    def _forbidden_words(self, stems: list[Stem]) -> set[str]:
        """Hunspell believes a word's own first entry before any rule."""
        banned = [stem for stem in stems if self._forbidding in stem.flags]
        words = {form for stem in banned for form in self._forms(stem)}
        words.update(stem.text for stem in banned)
        first = {stem.text: stem.flags for stem in reversed(stems) if stem.text in words}
        not_words = {self._forbidding, self._needs_affix, self._in_compounds}
        return words - {text for text, flags in first.items() if flags.isdisjoint(not_words)}

    def _forms(self, stem: Stem) -> Iterator[str]:
        """Named for the usual case, in which suffixes are the twofold kind."""
        needs, circumfix, own = self._needs_affix, self._circumfix, stem.flags
        prefixed, suffixed = self._single.attach, self._twofold.attach
        room = self._longest - self._size(stem.text)
        if room >= 0 and needs not in own:
            yield stem.text
        if not own:
            return
        self._check_limit()
        yield from (text for p, text, _ in prefixed(stem.text, own, room) if needs not in p.flags)

        for suffix, text, left in suffixed(stem.text, self._with_lent(own), room):
            self._check_limit()
            stands_alone = suffix.flag in own and circumfix not in suffix.flags
            if stands_alone and left >= 0 and needs not in suffix.flags:
                yield text
            flags = self._either(own, suffix.flags)
            for prefix, crossed, _ in prefixed(text, flags, left):
                both_need_more = needs in prefix.flags and needs in suffix.flags
                if self._go_together(prefix, suffix, own) and not both_need_more:
                    yield crossed
            for outer, twice, spare in suffixed(text, suffix.flags, left) if suffix.flags else ():
                if stands_alone and spare >= 0:
                    yield twice
                if not outer.crosses:
                    continue
                self._check_limit()
                for prefix, crossed, _ in prefixed(twice, self._either(flags, outer.flags), spare):
                    if (
                        stands_alone and prefix.crosses
                        if prefix.flag in outer.flags
                        else self._go_together(prefix, suffix, own)
                    ):
                        yield crossed

    def _go_together(self, prefix: Affix, suffix: Affix, own: Flags) -> bool:
        return (
            prefix.crosses
            and suffix.crosses
            and (suffix.flag in own or suffix.flag in prefix.flags)
            and (self._circumfix in prefix.flags) == (self._circumfix in suffix.flags)
        )

    def _check_limit(self) -> None:
        if self._limited and self.steps > MAX_STEPS:
            raise TooManyForms


def _with_what_follows(twofold: list[Rule], single: list[Rule]) -> list[Rule]:
    """A form that is too long may be shortened again by a second suffix, or by a prefix."""
    by_prefix = min([0, *(rule.growth for rule in single)])
    by_flag: dict[int, int] = {}
    for rule in twofold:
        by_flag[rule.affix.flag] = min(by_flag.get(rule.affix.flag, 0), rule.growth)
    by_suffix = cache(lambda flags: min((by_flag.get(flag, 0) for flag in flags), default=0))
    return [
        rule._replace(reach=rule.growth + by_suffix(rule.affix.flags) + by_prefix)
        for rule in twofold
    ]
