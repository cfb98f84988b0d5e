import re
import tomllib
from collections import Counter
from pathlib import Path

import gw_sidecar
from gw_sidecar.locales import templates

SOURCE = Path(gw_sidecar.__file__).parent


def test_both_languages_quote_the_same_values():
    for code, texts in templates().items():
        assert texts.keys() == {"zh", "en"}, code
        assert set(re.findall(r"{(\w+)}", texts["zh"])) == set(re.findall(r"{(\w+)}", texts["en"])), code


def test_every_code_in_the_source_is_worded_exactly_once():
    worded = Counter(
        code for path in SOURCE.glob("locales/*.toml") for code in tomllib.loads(path.read_text("utf-8"))
    )
    source = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    used = re.findall(r'(?:problem\(\s*[^,()]+,\s*|\bsay\(\s*)"(\w+)"', source)
    assert len(used) > 100
    assert {code for code in {*used, *worded} if worded[code] != 1} == set()
