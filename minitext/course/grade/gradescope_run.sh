#!/usr/bin/env bash
# Gradescope runs this in /autograder for each submission.
mkdir -p results
# Student code runs as another user, who must see neither the checks nor the results.
chmod go-rwx source results
if ! PYTHONPATH="$PWD/source:$PWD/libraries" OPENBLAS_NUM_THREADS=1 python3 -m minitext.course.grade.gradescope; then
    # What this script prints, Python's error included, is shown to the instructor alone.
    echo "minitext: the autograder failed, so the 0 is not this student's mark. Mend it, and regrade."
    cat > results/results.json <<'END'
{"score": 0, "output_format": "text", "stdout_visibility": "hidden",
 "output": "The autograder failed. This is not your fault, and 0 is not your mark. Please tell your instructor.",
 "tests": [{"name": "AUTOGRADER ERROR: not graded", "status": "failed", "visibility": "visible",
            "output": "Instructor: the cause is in this submission's autograder output."}]}
END
fi
