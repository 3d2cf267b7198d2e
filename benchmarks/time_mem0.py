"""Runs in mem0's own environment: each line on stdin asks for some calls, and it prints their milliseconds.

mem0 gets its default local Qdrant, the embedding model that Hearthkeep uses, BM25, and no generative model.
"""

import json
import logging
import os
import sys
import time
from functools import partial
from tempfile import TemporaryDirectory


def main(model: str, folder: str) -> None:
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder, ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
    logging.disable(logging.WARNING)
    from fastembed import SparseTextEmbedding, TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from mem0 import Memory

    name = f"hearthkeep/{model}"
    source = ModelSource(hf=model)
    TextEmbedding.add_custom_model(name, PoolingType.MEAN, True, source, 384, model_file="onnx/model_quantized.onnx")
    memory = Memory.from_config(
        {
            "embedder": {"provider": "fastembed", "config": {"model": name, "embedding_dims": 384}},
            "vector_store": {"provider": "qdrant", "config": {"path": f"{folder}/qdrant", "embedding_model_dims": 384}},
            # Never called, since infer=False.
            "llm": {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": "http://127.0.0.1:9"}},
            "history_db_path": f"{folder}/history.db",
        }
    )
    # Its BM25 would download a list of stop words from a repository of its own.
    stop_words = {"a", "an", "and", "are", "did", "do", "does", "for", "i", "in", "is", "it", "of", "the", "to", "what"}
    bm25 = SparseTextEmbedding("Qdrant/bm25", specific_model_path=folder, stopwords=stop_words)
    memory.vector_store._bm25_encoder = bm25
    calls = {
        "add": partial(memory.add, user_id="household", infer=False),
        "search": partial(memory.search, filters={"user_id": "household"}, top_k=10),
    }
    for call, texts in map(json.loads, sys.stdin):
        times = []
        for text in texts:
            start = time.perf_counter()
            done = calls[call](text)
            times.append((time.perf_counter() - start) * 1000)
            assert done["results"]
        print(json.dumps(times), flush=True)
    memory.vector_store.client.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(sys.argv[1], scratch)
