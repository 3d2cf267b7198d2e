"""Runs in mem0's own environment: reads texts and questions on stdin, and prints each call's milliseconds.

mem0 gets its default local Qdrant, the embedding model that Hearthkeep uses, BM25, and no generative model.
"""

import json
import logging
import os
import sys
import time
from tempfile import TemporaryDirectory


def main(folder: str) -> None:
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder, ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
    logging.disable(logging.WARNING)
    from fastembed import SparseTextEmbedding, TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from mem0 import Memory

    job = json.load(sys.stdin)
    name = f"hearthkeep/{job['model']}"
    source = ModelSource(hf=job["model"])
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
    for text in job["texts"]:
        memory.add(text, user_id="household", infer=False)

    times: dict[str, list[float]] = {"mem0 search": [], "mem0 add": []}
    for question in job["questions"]:
        start = time.perf_counter()
        found = memory.search(question, filters={"user_id": "household"}, top_k=10)
        times["mem0 search"].append((time.perf_counter() - start) * 1000)
        assert found["results"]
    for note in job["notes"]:
        start = time.perf_counter()
        memory.add(note, user_id="household", infer=False)
        times["mem0 add"].append((time.perf_counter() - start) * 1000)
    memory.vector_store.client.close()
    print(json.dumps(times))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(scratch)
