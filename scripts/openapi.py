"""The OpenAPI document, derived from the operations."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from gw_sidecar import __version__
from gw_sidecar.model.base import Input
from gw_sidecar.operations.operation import Operation, Reply
from gw_sidecar.operations.refusals import Failure

Json = dict[str, Any]

_BYTES = {"*/*": {"schema": {"type": "string", "format": "binary"}}}


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def openapi(operations: Sequence[Operation], common: type[Input], prefix: str) -> Json:
    wanted: list[tuple[type[BaseModel], JsonSchemaMode]] = [
        (Failure, "serialization"),
        (common, "validation"),
    ]
    wanted += [(operation.input, "validation") for operation in operations]
    wanted += [(op.output, "serialization") for op in operations if issubclass(op.output, Reply)]
    references, definitions = models_json_schema(
        wanted, ref_template="#/components/schemas/{model}", schema_generator=_Untitled
    )
    schemas = definitions["$defs"]

    def content(model: type[BaseModel], mode: JsonSchemaMode) -> Json:
        return {"application/json": {"schema": references[model, mode]}}

    def parameters(model: type[Input]) -> list[Json]:
        schema = schemas[references[model, "validation"]["$ref"].rpartition("/")[2]]
        return [
            {"name": name, "in": "query", "required": name in schema.get("required", ()), "schema": field}
            for name, field in schema["properties"].items()
        ]

    def entry(operation: Operation) -> Json:
        reply = content(operation.output, "serialization") if issubclass(operation.output, Reply) else _BYTES
        described: Json = {
            "description": operation.description,
            "parameters": parameters(common),
            "responses": {
                "200": {"description": "Done.", "content": reply},
                "default": {"description": "Refused.", "content": content(Failure, "serialization")},
            },
        }
        if operation.method == "POST" and operation.upload_limit is None:
            return described | {
                "requestBody": {"required": True, "content": content(operation.input, "validation")}
            }
        described["parameters"] += parameters(operation.input)
        if operation.upload_limit:
            described["requestBody"] = {
                "required": True,
                "content": {"application/octet-stream": _BYTES["*/*"]},
            }
        return described

    paths: Json = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = entry(operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Growth Workbench", "version": __version__},
        "servers": [{"url": prefix}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
