"""The day-45 sample as a data folder of its own, so that the coach and the settings work on it too."""

import shutil
from pathlib import Path

from gw_sidecar.model.base import Language
from gw_sidecar.operations.sample import Sample
from gw_sidecar.operations.workbench import Caller, Workbench


def sample_folder(parent: Path, language: Language) -> Path:
    sample = Sample(Workbench(parent / "empty"))
    try:
        return Path(shutil.copytree(sample.open(Caller(language=language)).directory, parent / language))
    finally:
        sample.close()
