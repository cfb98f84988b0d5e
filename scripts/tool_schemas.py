"""Input schemas in the host's subset of JSON Schema. In its code mode any other shows as `unknown`."""

from typing import Any

from gw_sidecar.model.base import Change
from gw_sidecar.tools.tool import Tool

Json = dict[str, Any]

_FOR_PROGRAMS = {field.alias for field in Change.model_fields.values()}


def definition(tool: Tool) -> Json:
    schema = tool.input.model_json_schema()
    return {
        "name": tool.name,
        "description": tool.description,
        "parameters": _lowered(schema, schema.get("$defs", {})),
    }


def _lowered(schema: Json, models: Json) -> Json:
    if "$ref" in schema:
        return _lowered(models[schema["$ref"].rpartition("/")[2]], models)
    if "anyOf" in schema:
        branches = [
            _lowered(b, models) for b in schema["anyOf"] if b.get("type") != "null" and b.get("const") != ""
        ]
        return branches[0] if len(branches) == 1 else {"oneOf": branches}
    lowered: Json = {key: schema[key] for key in ("type", "enum", "const", "required") if key in schema}
    if "items" in schema:
        lowered["items"] = _lowered(schema["items"], models)
    if "properties" in schema and schema.get("x-shown") != []:
        # A model whose fields are described elsewhere names under x-shown the few worth repeating.
        fields, shown = schema["properties"], schema.get("x-shown")
        lowered["properties"] = (
            {name: _lowered(fields[name], models) for name in shown}
            if shown
            else {name: _field(field, models) for name, field in fields.items() if name not in _FOR_PROGRAMS}
        )
    return lowered


def _field(schema: Json, models: Json) -> Json:
    return _lowered(schema, models) | {key: schema[key] for key in ("description",) if key in schema}
