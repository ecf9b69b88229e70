"""Results: typed, read-only records that know their JSON form.

They stand in for dataclasses, whose import alone would add a third to a command's run time.
"""

from typing import Any, dataclass_transform

_PLAIN = frozenset({str, int, bool, float, type(None)})


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """Declare fields as annotations; `Annotated[int, "..."]` describes one for the API's schema."""

    def __init__(self, **fields: object) -> None:
        # Set one by one, the records of a class share their keys, and take half the room.
        own = self.__dict__
        for name in fields:
            own[name] = fields[name]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A {type(self).__name__} can't be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    __hash__ = None  # type: ignore[assignment]  # Fields hold lists.

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as `wordrack.call` returns it."""
        return {
            name: value if type(value) in _PLAIN else _json_form(value)
            for name, value in self.__dict__.items()
        }

    def _unwrapped(self) -> dict[str, Any]:
        fields = self.__dict__
        for name, value in fields.items():
            if isinstance(value, Record):
                fields[name] = value._unwrapped()
            elif isinstance(value, list) and value and isinstance(value[0], Record):
                fields[name] = [each._unwrapped() for each in value]
        return fields


def unwrapped(record: Record) -> dict[str, Any]:
    """The JSON form, made of the record's own parts: that spoils it, but copies nothing."""
    return record._unwrapped()


def _json_form(value: object) -> object:
    if isinstance(value, list):
        return [_json_form(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value
