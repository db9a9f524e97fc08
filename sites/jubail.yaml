# yaml-language-server: $schema=../schema/site.schema.json
format: 1
id: jubail
name: Jubail
centre: NYU Abu Dhabi Center for Research Computing
country: AE
summary: Shared AMD nodes with the older Dalma nodes beside them, and A100 and V100 GPUs
status: in-service
docs: https://crc-docs.abudhabi.nyu.edu

sources:
  jobs:
    title: Quick Intro to Job Submission
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/jobs/quick_start.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/jobs/quick_start.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  system:
    title: System
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/system/index.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/system/index.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  changes:
    title: Job submission on Jubail and Dalma
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/jobs/job_jubail.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/jobs/job_jubail.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  arrays:
    title: Parallel job arrays
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/jobs/parallel_job_array.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/jobs/parallel_job_array.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  storage:
    title: Storage
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/storage/index.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/storage/index.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  conda:
    title: Miniconda
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/software/hpc_miniconda.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/software/hpc_miniconda.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
  front:
    title: The guide's front page, which names H100 and H200 GPUs and says no more of them
    url: https://github.com/NYUAD-CRC/crc-docs/blob/cd2b81d/source/hpc/hpc.rst
    repository: NYUAD-CRC/crc-docs
    path: source/hpc/hpc.rst
    commit: "cd2b81d3c623c1860c27eedea4154d2f694aabf9"
    date: 2026-06-16
    confidence: unconfirmed
source: jobs

detect: {script: [/share/apps/NYUAD], queues: [nvidia], mail_domains: [nyu.edu]}

scheduler: {kind: slurm, gpus_unasked: false, gpu_option: gres}

node_types:
  jubail: {count: 233, cpu: AMD EPYC 7742, cores: 128, threads: 1, memory: 512G, usable_memory: 480G, source: system}
  bergamo:
    {count: 57, cpu: AMD EPYC 9754, cores: 256, threads: 1, memory: 1T, source: system,
     note: The guide names no partition for them; compute is assumed.}
  dalma:
    count: 432
    cpu: Intel Xeon E5-2680 v4
    cores: 28
    threads: 1
    memory: 128G
    usable_memory: 112G
    source: system
    note: Eight of them have 40 cores and 480 GB.
  bigmem: {count: 1, cpu: AMD EPYC 7742, cores: 128, threads: 1, memory: 1T, source: system}
  bigmem-dalma:
    {count: 4, cores: 72, threads: 1, memory: 2T, source: system, note: "They have 32, 64 or 72 cores and 1 or 2 TB."}
  v100:
    count: 11
    cores: 40
    threads: 1
    memory: 384G
    gpus: {count: 2, model: V100, vendor: nvidia, memory: 32G, gres: [v100]}
    source: system
  v100-8:
    count: 2
    cores: 40
    threads: 1
    memory: 1T
    gpus: {count: 8, model: V100, vendor: nvidia, memory: 32G, gres: [v100]}
    source: system
  a100:
    count: 36
    cores: 128
    threads: 1
    usable_memory: 480G
    gpus: {count: 4, model: A100, vendor: nvidia, memory: 80G, gres: [a100]}
    source: system
    note: They have 64 or 128 cores and one to four GPUs, of 40 or 80 GB.
  h100: &hopper
    gpus: {model: H100, vendor: nvidia, gres: [h100]}
    source: front
    note: The partition and the type's name are assumed from those of the V100 and A100, so as not to refuse such a job.
  h200: {<<: *hopper, gpus: {model: H200, vendor: nvidia, gres: [h200]}}
  visual: {count: 4, cores: 32, threads: 1, usable_memory: 112G, gpus: {count: 2, memory: 8G}, source: system}

limits: {exclusive: false, default_time: 5h, default_memory_per_cpu: 3840M}

queues:
  compute:
    aliases: [serial, parallel]
    node_types: [jubail, bergamo, dalma]
    max_cpus: 4096
    max_time: 7d
    caps: {user: {submitted: 200}}
    source_of: {aliases: changes, caps: arrays}
    note: >-
      The submission wrapper drops Dalma's partition names, serial and parallel. The page that gives the limit of 200
      jobs also shows an array of 1,000, as what its packing tool replaces.
  nvidia:
    {node_types: [v100, v100-8, a100, h100, h200], max_cpus: 512, max_gpus: 12, max_time: 4d, caps: {user: {running: 12}}}
  bigmem: {node_types: [bigmem, bigmem-dalma], max_cpus: 56, max_time: 4d, caps: {user: {running: 2}}}
  preempt:
    summary: High priority; a job may be ended after 30 minutes' grace
    preemptable: true
    max_cpus: 8192
    max_time: 7d
    default_time: 2h
  xxl: {node_types: [jubail, bergamo], access: projects approved by management}
  visual: {summary: Graphical programs, node_types: [visual], automatic: false}
default_queue: compute

launchers:
  srun: {}

stacks:
  conda:
    {summary: The centre's Miniconda, activate: [source /share/apps/NYUAD5/miniconda/3-4.11.0/bin/activate], source: conda}

filesystems:
  home:
    {summary: Not for running jobs, paths: [/home, $HOME], compute: read-write, quota: "50 GB and 500,000 files", source: storage}
  scratch:
    paths: [/scratch, $SCRATCH]
    compute: read-write
    quota: 5 TB and 500,000 files; files unread for 90 days are deleted
    source: storage
  archive: {paths: [/archive, $ARCHIVE], compute: absent, instead: $SCRATCH, source: storage}

example: |
  #!/bin/bash
  #SBATCH --partition=compute --ntasks=1 --time=01:00:00
  ./app

rules:
  too-little-memory-for-bigmem:
    severity: warning
    when: {option.partition: bigmem, memory_per_node: {at_most: 480G}}
    at: memory_per_node
    message: bigmem is for jobs of more than 480 GB, and this one asks for {memory_per_node}
    why: The guide keeps the partition for larger jobs, and does not say whether a smaller one is refused or moved.
    fix: use compute
    bad: |
      #SBATCH --partition=bigmem --mem=200G
    good: |
      #SBATCH --partition=compute --mem=200G
    source: changes
  large-memory-outside-bigmem:
    severity: warning
    when: {queue: compute, option.mem: {set: true}, memory_per_node: {above: 480G}}
    at: memory_per_node
    message: the job asks for {memory_per_node} on a node and does not name bigmem
    why: One page says that a job above 480 GB must name it, another that such a job is moved there.
    fix: write --partition=bigmem, which allows 56 CPUs and four days
    bad: |
      #SBATCH --mem=700G
    good: |
      #SBATCH --partition=bigmem --mem=700G
    source: [changes, jobs]
  runs-in-home:
    severity: note
    when: {directory: [$HOME, $HOME/*, /home/*]}
    message: the job runs in {directory}
    why: Running jobs from the home file system is against the centre's policy, and can get an account suspended.
    fix: run in $SCRATCH
    bad: |
      cd $HOME/run
      ./app
    good: |
      cd $SCRATCH/run
      ./app
    source: storage

quirks:
  job-classes:
    text: >-
      A job in compute is classed by its size. You may have 200 of up to 64 CPUs, 10 of up to 512, 7 of up to 2,048 and
      5 of up to 4,096. The centre calls its limits indicative.
  small-jobs:
    text: Jobs of fewer than 28 CPUs go to the older Dalma nodes. Give MPI jobs on several nodes a multiple of 128 tasks.
    source: changes
  choosing-a-gpu:
    text: A job that names no GPU type goes to a V100. Write --gres=gpu:a100:1 for an A100, and add -C 80g for one of 80 GB.
    when: {queue: nvidia}
    source: [changes, jobs]
  many-small-tasks:
    text: The centre's parallel job array tool packs a list of commands onto a few nodes, and so avoids the limit of 200 jobs.
    when: {array_size: {set: true}}
    source: arrays
