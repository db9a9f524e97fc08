# yaml-language-server: $schema=../../schema/site.schema.json
format: 1
id: epcc
extends: slurm-arrays
base: true
centre: EPCC, University of Edinburgh
country: GB

sources:
  epcc-cirrus:
    title: Running Jobs on Cirrus (EPCCed/cirrus-docs 7b569d0)
    url: https://docs.cirrus.ac.uk/user-guide/batch/
    date: 2026-08-04
    repository: EPCCed/cirrus-docs
    path: docs/user-guide/batch.md
    commit: "7b569d0"
  epcc-software:
    title: Software environment (EPCCed/cirrus-docs 7b569d0)
    url: https://docs.cirrus.ac.uk/user-guide/sw-environment/
    date: 2026-08-04
    repository: EPCCed/cirrus-docs
    path: docs/user-guide/sw-environment.md
    commit: "7b569d0"
  epcc-archer2:
    title: Running jobs on ARCHER2 (ARCHER2-HPC/archer2-docs 7a5396d)
    url: https://docs.archer2.ac.uk/user-guide/scheduler/
    date: 2026-06-24
    repository: ARCHER2-HPC/archer2-docs
    path: docs/user-guide/scheduler.md
    commit: "7a5396d"
  epcc-python:
    title: Using Python (EPCCed/cirrus-docs 7b569d0)
    url: https://docs.cirrus.ac.uk/user-guide/python/
    date: 2026-08-04
    repository: EPCCed/cirrus-docs
    path: docs/user-guide/python.md
    commit: "7b569d0"
  epcc-cirrus-storage:
    title: Cirrus hardware (EPCCed/cirrus-docs 7b569d0)
    url: https://docs.cirrus.ac.uk/user-guide/hardware/
    date: 2026-08-04
    repository: EPCCed/cirrus-docs
    path: docs/user-guide/hardware.md
    commit: "7b569d0"
source: [epcc-cirrus, epcc-archer2]

complete: [queues, qos]
silence: [unusable-file-system] # the rules on /home, below, take its place

options:
  account: {use: required, says: Invalid account or account/partition combination specified}
  partition: {use: required, says: No partition specified or system default partition}
  qos: {use: required, says: Invalid qos specification}
  reservation: {use: required, when: {qos: reservation}, why: That QOS can be used only within a reservation.}
  mail-type: {use: ignored, why: The scheduler sends no e-mail.}

launchers:
  srun:
    options: [--hint=nomultithread, "--distribution=block:block"]
    cpus_per_rank: cores
    inherits_cpus: false

stacks:
  python: {summary: "Cray's Python, with NumPy, SciPy, Dask and mpi4py", modules: [cray-python], source: epcc-python}

recipes:
  mpi4py:
    summary: A virtual environment on top of Cray's Python, whose mpi4py is built for the interconnect
    steps:
      - {do: Load the compilers that built Cray's Python and then Python, run: [module load PrgEnv-gnu cray-python]}
      - do: Make the environment on /work, where jobs can see it
        run: ['python -m venv --system-site-packages "${HOME/home/work}/venv"']
      - do: Add packages with the compiler wrappers
        run: ['source "${HOME/home/work}/venv/bin/activate"', CC=cc CXX=CC FC=ftn python -m pip install PACKAGE]
    run_with: ['source "${HOME/home/work}/venv/bin/activate"']
    failed:
      - Conda's own MPI is not set up for Slingshot, and may not run on more than one node.
      - pip reuses packages under ~/.local, which jobs cannot see.
    source: epcc-python

rules:
  array-too-large: # each machine lists its own limits under `any`
    when: {any: [{qos: standard, array_size: {above: 256}}]}
    message: the array has {array_size} jobs, more than a user may have submitted with the {qos} QOS
    fix: give each task more of the work; `hpcsite show` lists the limits
    bad: "#SBATCH --array=0-256"
    good: "#SBATCH --array=0-15"
  home-not-mounted:
    severity: error
    when:
      any:
        - directory: &home [/home/*, $HOME, $HOME/*, "${HOME}", "${HOME}/*"]
        - option.chdir: /home/*
      queue: &compute [standard, highmem]
    message: the job works under /home, which compute nodes cannot see
    why: &not-mounted Compute nodes mount /work, but not /home.
    fix: work under /work
    bad: "cd /home/t01/t01/me\nsrun --hint=nomultithread ./app"
    good: "cd /work/t01/t01/me\nsrun --hint=nomultithread ./app"
    source: epcc-cirrus-storage
  file-in-home:
    severity: error
    when: {step.command: *home, queue: *compute}
    message: the launch line names a file under /home, which compute nodes cannot see
    why: *not-mounted
    fix: keep the program and its files under /work
    bad: srun --hint=nomultithread /home/t01/t01/me/app
    good: "srun --hint=nomultithread /work/t01/t01/me/app"
    source: epcc-cirrus-storage
  sourced-file-in-home:
    severity: warning
    when: {command: [source /home/*, . /home/*, source $HOME/*, . $HOME/*], queue: *compute}
    message: the script reads a file under /home, which compute nodes cannot see
    why: The line fails, and the job goes on without what the file sets up.
    fix: keep the file, and the software that it sets up, under /work
    bad: "source /home/t01/t01/me/setup.sh\nsrun --hint=nomultithread ./app"
    good: "source /work/t01/t01/me/setup.sh\nsrun --hint=nomultithread ./app"
    source: epcc-cirrus-storage
  output-in-home:
    severity: error
    when: {option.output: /home/*, queue: *compute}
    message: the job's output goes to {option.output}, which compute nodes cannot see
    why: The job ends at once, and leaves no output to say why.
    fix: write it under /work
    bad: "#SBATCH --output=/home/t01/t01/me/%j.out"
    good: "#SBATCH --output=/work/t01/t01/me/%j.out"
    source: epcc-cirrus-storage
  module-purge-breaks-environment:
    severity: warning
    when: {command: module purge}
    message: module purge unloads modules that the Cray environment needs
    why: Later module commands and programs built with that environment may fail.
    fix: write `module restore`
    bad: |
      module purge
      srun --hint=nomultithread ./app
    good: |
      module restore
      srun --hint=nomultithread ./app
    source: epcc-software
    note: ARCHER2's page on its software environment gives the same warning.
