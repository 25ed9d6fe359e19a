#!/usr/bin/env bash
# Gradescope runs this in /autograder for each submission.
mkdir -p results
# Stands if Python cannot even start; every later version replaces it whole.
echo '{"score": 0, "output_format": "text", "output": "The autograder did not start. Please tell your instructor."}' > results/results.json
# Student code runs as another user, who must see neither the checks nor the results.
chmod go-rwx source results
PYTHONPATH="$PWD/source:$PWD/libraries" OPENBLAS_NUM_THREADS=1 python3 -m minitext.course.grade.gradescope
