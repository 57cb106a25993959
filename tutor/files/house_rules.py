"""A scenario's `house-rules`, each such as `{part: stopped-by-zones, value: no, only: {type: armor}}`."""

from typing import Annotated, Any

from tutor.engine.house_rules import Changeable, HouseRule, unless_lifted
from tutor.engine.position import Between, Side
from tutor.files.declared import changeable_parts
from tutor.files.nodes import Node
from tutor.files.reader import Key, OneOf, ReadBy, Reader, Word, keys_of, many
from tutor.files.scalars import key_for

_NODE = ReadBy(lambda _, node: node)


def read_house_rules(reader: Reader, node: Node) -> list[HouseRule]:
    """The sound ones. Each replaces an earlier one for the same part and the same counters."""
    rules: list[HouseRule] = []
    for item in reader.items(node):
        if rule := _house_rule(reader, item):
            rules = [earlier for earlier in rules if (earlier.name, earlier.only) != (rule.name, rule.only)]
            if any(_would_restore(rule, earlier) for earlier in rules):
                reader.refuse(item, f"'yes' makes no exception to a 'no' for {rule.name}: confine the 'no' instead")
            rules.append(rule)
    return rules


def _would_restore(rule: HouseRule, earlier: HouseRule) -> bool:
    """A part that can only be lifted stays lifted, so such a rule would be named as in force, and do nothing."""
    if rule.name != earlier.name or rule.changed.answer is not unless_lifted or earlier.value or not rule.value:
        return False
    return all(set(rule.only[key]) & set(earlier.only[key]) for key in rule.only.keys() & earlier.only.keys())


def house_rule_keys(rule: HouseRule) -> dict[str, Any]:
    keys: dict[str, Any] = {"part": rule.name, "value": rule.value}
    if rule.only:
        keys["only"] = {key_for(field): values for field, values in rule.only.items()}
    return keys


def _house_rule(reader: Reader, node: Node) -> HouseRule | None:
    parts, before = changeable_parts(reader.game), len(reader.faults)
    keys = {
        "part": Key("part", OneOf("a changeable part of this game", tuple(parts)), required=True),
        "value": Key("value", _NODE, required=True),
        "only": Key("only", _NODE),
    }
    given = reader.fields(node, keys, "a house rule")
    if len(reader.faults) > before:
        return None
    part = parts[given["part"]]
    hint: Any = bool if part.values is None else Annotated[int, Between(part.values[0], part.values[-1])]
    value = reader.value(given["value"], hint, part.name)
    only = _only(reader, given["only"], part) if "only" in given else {}
    return HouseRule(part, value, only) if len(reader.faults) == before else None


def _only(reader: Reader, node: Node, part: Changeable) -> dict[str, tuple[Any, ...]]:
    if not part.subject:
        reader.refuse(node, f"{part.name} is the same for everyone, so it cannot be confined to some")
        return {}
    keys = {"side": Key("side", many(Side))}
    if part.subject == "unit":
        keys = {spelled: Key(key.name, many(_hint(key))) for spelled, key in keys_of(reader.game.unit_type).items()}
    before = len(reader.faults)
    found = reader.fields(node, keys, f"what {part.name} is confined to")
    if len(reader.faults) == before and not all(found.values()):
        reader.refuse(node, "give at least one value for each key of 'only'")
    return found


def _hint(key: Key) -> Any:
    """As a scenario's units are read: an id as it is spelled, and other text as a word."""
    return Word if key.hint is str and key.name != "id" else key.hint
