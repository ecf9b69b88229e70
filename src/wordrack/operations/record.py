"""Results: typed, read-only records that know their JSON form.

They stand in for dataclasses, whose import alone would add a third to a command's run time.
"""

from typing import Any, dataclass_transform

_SCALARS = frozenset({str, int, bool, float, type(None)})
FLAT_RECORDS: set[type] = set()


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """Declare fields as annotations; `Annotated[int, "..."]` describes one for the API's schema.

    A class whose fields are all scalars or lists of scalars may be declared with `flat=True`. Long
    lists of it then reach JSON without a look at each field. Its subclasses don't inherit that.
    """

    def __init_subclass__(cls, *, flat: bool = False) -> None:
        if flat:
            FLAT_RECORDS.add(cls)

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
        fields: dict[str, Any] = json_form(self)
        return fields


def json_form(value: Any, *, copy: bool = True) -> Any:
    """A value as JSON has it: records and mappings as dicts, and lists and tuples as lists.

    Without `copy`, the records give up their own dicts and lists, and can't be used afterwards.
    That halves the memory that a listing of a whole lexicon takes.
    """
    if isinstance(value, Record):
        fields = dict(vars(value)) if copy else vars(value)
        for name, each in fields.items():
            if type(each) not in _SCALARS:
                fields[name] = json_form(each, copy=copy)
        return fields
    if isinstance(value, list | tuple):
        if _SCALARS.issuperset(map(type, value)):
            return value if type(value) is list and not copy else list(value)
        if not copy and FLAT_RECORDS.issuperset(map(type, value)):
            return list(map(vars, value))
        return [json_form(each, copy=copy) for each in value]
    if isinstance(value, dict):
        return {name: json_form(each, copy=copy) for name, each in value.items()}
    return value
