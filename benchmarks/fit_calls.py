"""Fit the weights that hear a call for help in an embedding, and write them to weights.tsv:

    .venv/bin/python -m benchmarks.fit_calls

Only the model-written examples in cases/calls.toml and cases/requests.toml are read.
"""

from benchmarks.fit_requests import examples, write_weights
from hearthkeep.language.care.calls import WEIGHTS

if __name__ == "__main__":
    requests = [text for texts in examples().values() for text in texts]
    write_weights(examples("calls.toml") | {"requests": requests}, WEIGHTS, "fit_calls.py")
