"""A small real model behind llama.cpp's server. `python -m tests.llama` keeps one running, for a benchmark."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import gguf
import httpx2
import numpy as np
from huggingface_hub import snapshot_download

from tests.processes import eventually

REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"


@contextmanager
def llama_server():
    """Gives the settings that reach it."""
    program = shutil.which("llama-server")
    assert program, "llama-server is not on the path. docs/contributing.md says how to get it."
    source = Path(snapshot_download(REPOSITORY, allow_patterns=["*.json", "merges.txt", "model.safetensors"]))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with TemporaryDirectory() as folder:
        _write_gguf(source, weights := Path(folder, "model.gguf"))
        options = ["--model", weights, *f"--host 127.0.0.1 --port {port} --ctx-size 4096 --threads 1".split()]
        with subprocess.Popen([program, *options], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                eventually(lambda: server.poll() is not None or _is_ready(port))
                assert server.poll() is None, "llama-server would not start"
                yield {"model": "openai:smollm2", "model_url": f"http://127.0.0.1:{port}/v1", "model_timeout": 100}
            finally:
                server.kill()


def _is_ready(port):
    with suppress(httpx2.TransportError):
        return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success


def _write_gguf(source, target):
    config, tokenizer = (json.loads((source / name).read_bytes()) for name in ("config.json", "tokenizer.json"))
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in _tensors(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs, where these weights pair each head's two halves.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(path):
    """They are bfloat16, which NumPy lacks: each is the top half of a float32."""
    file = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(file[:8], "little")
    for name, tensor in json.loads(file[8:start].tobytes()).items():
        if name != "__metadata__":
            halves = file[start:][slice(*tensor["data_offsets"])].view(np.uint16)
            yield name, (np.array(halves, np.uint32) << 16).view(np.float32).reshape(tensor["shape"])


if __name__ == "__main__":
    with llama_server() as settings:
        print(*(f"HEARTHKEEP_{name.upper()}={value}" for name, value in settings.items()), flush=True)
        input("Press Enter to stop.")
