not-exported:
  summary: A shell that the script starts needs a variable or function that is not exported
  why: In `srun bash -c '...'`, a quoted here-document or GNU parallel, the variable is empty and the function is not found.
  silent: >-
    For a variable that is only printed, has a default, is passed on by an option, or is often in the environment already,
    such as `PATH`.
  bad: |
    #!/bin/bash
    #SBATCH --ntasks=4
    DATA=/project/in
    srun bash -c './app $DATA/$SLURM_PROCID'
  good: |
    #!/bin/bash
    #SBATCH --ntasks=4
    export DATA=/project/in
    srun bash -c './app $DATA/$SLURM_PROCID'

environment-dropped:
  summary: Slurm's --export leaves out a variable that the job needs
  why: >-
    Without `ALL`, a step gets no `PATH` and its program is not found. srun inherits the job's `--export`. Of several such
    directives only the last counts, and a value ends at its first comma.
  silent: For a program that is called by its path, and where the script sets or unsets `SLURM_EXPORT_ENV`.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    srun --export=SEED=1 solver
  good: |
    #!/bin/bash
    #SBATCH --time=60
    srun --export=ALL,SEED=1 solver

expanded-at-submission:
  summary: The submitting shell expands a variable that only the job will have
  why: In double quotes or an unquoted here-document it is replaced by nothing, so every task of an array does the same work.
  silent: In a script that is itself a job or uses a job's variables, and for the job's id, name and queue.
  bad: |
    #!/bin/bash
    sbatch --array=1-10 --wrap "./app $SLURM_ARRAY_TASK_ID"
  good: |
    #!/bin/bash
    sbatch --array=1-10 --wrap "./app \$SLURM_ARRAY_TASK_ID"

submit-variable-ignored:
  summary: A variable such as SBATCH_MEM is not one that sbatch reads, or is set too late
  why: >-
    Only some options have a variable, and its name may differ: `--mem` has `SBATCH_MEM_PER_NODE`, and `--nodes` has none. One that
    is set inside a job reaches only the jobs that this one submits, which is a note.
  silent: >-
    Where the script reads the variable or gives the option too. Beside sbatch, also where another program or a sourced file
    may read it.
  bad: |
    #!/bin/bash
    export SBATCH_MEM=8G
    sbatch --time=60 --wrap ./solver
  good: |
    #!/bin/bash
    export SBATCH_MEM_PER_NODE=8G
    sbatch --time=60 --wrap ./solver

script-is-a-copy:
  summary: A job looks for files beside its own script
  why: The scheduler runs a copy from its spool folder, so `dirname $0` names a folder that holds none of your files.
  silent: Where that folder is only a default, is tested first or is used in a branch, in a script that submits jobs, and under LSF.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    source "$(dirname "$0")/settings.sh"
    ./app
  good: |
    #!/bin/bash
    #SBATCH --time=60
    source "$SLURM_SUBMIT_DIR/settings.sh"
    ./app

loop-input-taken:
  summary: A launcher reads the input of the `while read` loop around it
  why: srun and mpirun hand their input on to the program, so the loop ends after its first line and reports no fault.
  silent: For a step in the background or with an input of its own, and for a loop that reads another descriptor.
  bad: |
    #!/bin/bash
    #SBATCH --ntasks=4
    while read sample; do
      srun ./app "$sample"
    done < samples.txt
  good: |
    #!/bin/bash
    #SBATCH --ntasks=4
    while read sample; do
      srun ./app "$sample" < /dev/null
    done < samples.txt
