"""JSON Schemas of requests and results, derived from their declarations."""

from types import NoneType, UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from wordrack.operations.record import Record
from wordrack.operations.request import Param, Request
from wordrack.web.bounds import BOUNDS

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}


def reference(name: str) -> Schema:
    """A pointer to a named schema."""
    return {"$ref": f"#/components/schemas/{name}"}


def param_schema(name: str, param: Param, *, in_json: bool) -> Schema:
    """The values that a parameter takes over HTTP. A query has no way to say null."""
    schema = BOUNDS.get(name, param.kind).schema()
    if in_json and param.nullable and name not in BOUNDS:
        schema = _nullable(schema)
    if not param.required and param.default not in (None, ()):
        schema["default"] = param.default
    return schema


class Schemas:
    """The named schemas of a document, collected as they are referred to."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def request(self, request: type[Request]) -> Schema:
        """A pointer to the schema of a request's JSON body."""
        properties = {
            name: param_schema(name, param, in_json=True) | {"description": param.about}
            for name, param in request.params.items()
        }
        required = [name for name, param in request.params.items() if param.required]
        self.named[request.__name__] = {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )
        return reference(request.__name__)

    def record(self, record: type[Record]) -> Schema:
        """A pointer to a record's schema. Every field is always present, and more may follow."""
        fields = get_type_hints(record, include_extras=True)
        self.named[record.__name__] = {
            "type": "object",
            "description": record.__doc__,
            "properties": {name: self._of(hint) for name, hint in fields.items()},
            "required": list(fields),
        }
        return reference(record.__name__)

    def _of(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._of(arguments[0]) | {"description": arguments[1]}
        if origin is UnionType:
            (other,) = set(arguments) - {NoneType}
            return _nullable(self._of(other))
        if origin is list:
            return {"type": "array", "items": self._of(arguments[0])}
        return {"type": _SCALARS[hint]} if hint in _SCALARS else self.record(hint)


def _nullable(schema: Schema) -> Schema:
    return schema | {"type": [schema["type"], "null"]}
