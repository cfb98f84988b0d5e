# Sourced by ./start and ./test: `run_module NAME ARGS...` runs scripts/NAME.py with a Python that is new enough.
run_module() {
  module=$1
  shift
  for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      exec "$python" -I -c "import sys; sys.path.insert(0, sys.argv.pop(1)); from scripts.$module import main; main()" \
        "$(cd "$(dirname "$0")" && pwd)" "$@"
    fi
  done
  echo '需要 Python 3.11 或更新的版本，请从 python.org 安装。' >&2
  echo 'Python 3.11 or later is needed. Install it from python.org.' >&2
  exit 1
}
