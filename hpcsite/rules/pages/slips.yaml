implausible-unit:
  summary: A size or time is read in another unit than was meant
  why: >-
    Slurm reads a bare size in megabytes and PBS in bytes. Both read `12:00` as minutes and seconds. A bare time is minutes,
    but seconds to PBS. The job is accepted, and killed soon after its start.
  silent: >-
    On a size of 100 MB or more, or with a unit. On a time that is usual for a test, such as `10:00`, in a queue for tests, or
    where the queue would refuse the hours. In a job that only prints. `3:00`, `4:00`, `6:00` and `8:00` draw a note.
  bad: |
    #!/bin/bash
    #SBATCH --mem=32 --time=12:00
    ./solver
  good: |
    #!/bin/bash
    #SBATCH --mem=32G --time=12:00:00
    ./solver

unset-scheduler-variable:
  summary: The script reads a variable that the scheduler does not set in this job
  why: >-
    Many variables exist only with the option that they repeat, and a misspelt one never does. It expands to nothing, so
    `-t $SLURM_CPUS_PER_TASK ref.fa` takes the file for the count. It is an error only under `set -u`, and where
    `--submit-options` shows that the option is not given at submission either.
  silent: >-
    Where the script tests the variable or gives it a default, in a branch that may not be taken, and after a sourced file. It
    is a note where the value is only printed, and for an array index in a script that shows signs of being given its range at
    submission: arguments, inherited variables, a comment, or the index in its log's name.
  bad: |
    #!/bin/bash
    #SBATCH --nodes=1 --ntasks=16 --time=60
    bwa mem -t $SLURM_CPUS_PER_TASK ref.fa reads.fq
  good: |
    #!/bin/bash
    #SBATCH --nodes=1 --cpus-per-task=16 --time=60
    bwa mem -t $SLURM_CPUS_PER_TASK ref.fa reads.fq

unset-variable:
  summary: The script reads a variable that it sets nowhere
  why: >-
    It expands to nothing, or to 0 in arithmetic. Since it may come from the submitting shell, a warning needs a second sign:
    an unused variable of nearly that name, an unused number where it counts ranks, or a name such as `NP` or `THREADS`
    as an option's whole value in a script that sets all its others. Any other option that it would leave empty draws a note.
  silent: >-
    Where the script tests it, gives it a default or names it in a comment or directive, where `--env` gives it, and after a
    sourced file or an activated environment.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    outdir=results
    ./solver --out $out_dir
  good: |
    #!/bin/bash
    #SBATCH --time=60
    outdir=results
    ./solver --out $outdir

log-folder-made-too-late:
  summary: A log is opened before its folder is made
  why: >-
    Slurm opens the log before the script starts. Before release 23.02, a missing folder fails the job and leaves no message. It
    is a note where the release is unknown. A redirection above the `mkdir` of its folder fails too, and its command does not run.
  silent: >-
    For the job's own log, from Slurm 23.02 on, which makes the folder, and under schedulers that are not known to need it at the
    start. For a redirection, where a directive or another command above the `mkdir` names the folder.
  bad: |
    #!/bin/bash
    #SBATCH --time=60 --output=logs/%j.out
    mkdir -p logs
    ./solver
  good: |
    #!/bin/bash
    #SBATCH --time=60 --output=%j.out
    ./solver

starts-in-home:
  summary: The job looks for its files in the home folder
  why: PBS starts a job in the home folder, wherever it was submitted, so `./solver` is not found. With no site it is a note, since a site may start its jobs elsewhere.
  silent: >-
    Where the script changes folder anywhere or sources a file that may, where an option or the site sets the folder, and on
    paths that are absolute or go through a folder.
  bad: |
    #!/bin/bash
    #PBS -l select=1:ncpus=1,walltime=01:00:00
    ./solver
  good: |
    #!/bin/bash
    #PBS -l select=1:ncpus=1,walltime=01:00:00
    cd "$PBS_O_WORKDIR"
    ./solver

folder-spelt-differently:
  summary: A path differs from another in the script only in letter case, or by its first slash
  why: Letter case counts on a cluster's file systems, so results are written to, or copied from, a folder that is not there.
  silent: Where the script makes both, and where it is known to have changed folder in between.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    mkdir -p results
    ./solver > Results/run.log
  good: |
    #!/bin/bash
    #SBATCH --time=60
    mkdir -p results
    ./solver > results/run.log

hard-coded-gpu:
  summary: The script names a GPU by number, on a node that it shares
  why: >-
    The scheduler chooses the job's GPUs. Where it hides the others, the job's own are numbered from 0 and a higher number finds
    none. Where it does not, any fixed number may be another job's GPU.
  silent: >-
    In a job that holds whole nodes or asks for no GPU, and on a number below the job's count unless the site is known to hide no
    GPUs, or lists the job's own in a variable.
  bad: |
    #!/bin/bash
    #SBATCH --gres=gpu:1 --time=60
    export CUDA_VISIBLE_DEVICES=2
    python train.py
  good: |
    #!/bin/bash
    #SBATCH --gres=gpu:1 --time=60
    python train.py

shell-lacks-command:
  summary: The job's shell does not have `conda activate`, `module` or `source`
  why: >-
    `conda activate` and `module` are shell functions. Conda's is not handed down to a script, and none is with
    `--export=NIL`. `source` belongs to bash: dash lacks it, and bash called as sh does not look for the file in the
    current folder. The job goes on in the wrong environment.
  silent: >-
    In a login shell, and after a sourced file, an `eval` or a module, which may define the function. With `--export=NONE`, for
    which Slurm loads the login environment itself. On `source` with a path under `#!/bin/sh`, since sh is often bash.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    conda activate tools
    python run.py
  good: |
    #!/bin/bash
    #SBATCH --time=60
    eval "$(conda shell.bash hook)"
    conda activate tools
    python run.py

module-not-loaded:
  summary: A module's name is given to `module use`, in place of `module load`
  why: "`module use` only adds a folder to those in which modules are looked for. The job goes on without the module."
  silent: >-
    On a word that may be a folder. It takes two of three signs: a version, a later command of that name, and no module loaded
    later.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    module use gcc/12.2
    gcc -o solver solver.c
  good: |
    #!/bin/bash
    #SBATCH --time=60
    module load gcc/12.2
    gcc -o solver solver.c

shebang-ignored:
  summary: The scheduler runs the script with another shell than its first line names
  why: >-
    With `shell_start_mode posix_compliant`, Grid Engine runs a script with the shell that -S names, or else with the
    queue's. Bash's arrays and `source` fail in dash, assignments fail in csh, and Python fails in all of them.
  silent: Where the site's file does not give those two settings, and on a script that the other shell can read.
  site: examples/testbed-gridengine.yaml
  bad: |
    #!/bin/bash
    #$ -cwd -l h_rt=1:00:00
    samples=(a b c)
    ./app "${samples[1]}"
  good: |
    #!/bin/bash
    #$ -cwd -l h_rt=1:00:00 -S /bin/bash
    samples=(a b c)
    ./app "${samples[1]}"

option-after-operand:
  summary: An option stands after the script, image or program that it was meant to precede
  why: >-
    sbatch, launchers, container runtimes, java and torchrun stop reading options at their first operand. What follows goes to
    the script or program, which ignores or refuses it.
  silent: >-
    On options that a program may well have itself, and on one that is also given in its right place. `-n` counts only as the
    sole argument, with a number of ranks that the job could start and does not.
  bad: |
    #!/bin/bash
    #SBATCH --mem=10G --time=60
    java -jar tool.jar -Xmx8g
  good: |
    #!/bin/bash
    #SBATCH --mem=10G --time=60
    java -Xmx8g -jar tool.jar

continuation-cut:
  summary: A comment or a blank line stands inside a continued command
  why: The command ends there, even if the comment ends in a backslash. Its other lines run as a command of their own.
  silent: Where the line below is indented differently, and where it starts with an option, which `option-as-command` reports.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    ./solver \
      a.in \
      # b.in \
      c.in
  good: |
    #!/bin/bash
    #SBATCH --time=60
    ./solver \
      a.in \
      c.in

stale-loop-variable:
  summary: A loop's variable is used after the loop has ended
  why: It keeps its last value, so a command that was meant for every item runs once, for the last, and reports no fault.
  silent: After a loop that can end early or has one item, where the variable is set anew, and in printing or tidying up.
  bad: |
    #!/bin/bash
    #SBATCH --time=60
    for sample in a b c; do
      ./map $sample.fq
    done
    ./count $sample.bam
  good: |
    #!/bin/bash
    #SBATCH --time=60
    for sample in a b c; do
      ./map $sample.fq
      ./count $sample.bam
    done
