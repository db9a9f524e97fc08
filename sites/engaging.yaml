# yaml-language-server: $schema=../schema/site.schema.json
format: 1
id: engaging
name: Engaging
centre: MIT Office of Research Computing and Data
country: US
summary: MIT's general cluster of shared nodes, with L40S, H100 and H200 GPUs and many groups' own nodes
status: in-service
docs: https://orcd-docs.mit.edu/

sources:
  overview: &page
    title: Job Scheduler Overview
    url: https://orcd-docs.mit.edu/running-jobs/overview/
    repository: mit-orcd/orcd-docs-edit
    path: docs/running-jobs/overview.md
    commit: "2e214523eec1bd6a842a4c2d7b295abc15a2a2b7"
    date: 2026-04-30
  requests:
    <<: *page
    title: Running Jobs
    url: https://orcd-docs.mit.edu/running-jobs/requesting-resources/
    path: docs/running-jobs/requesting-resources.md
  services:
    <<: *page
    title: Compute Services
    url: https://orcd-docs.mit.edu/services/compute-services/
    path: docs/services/compute-services.md
  analysis:
    <<: *page
    title: Analyzing Job Resource Usage
    url: https://orcd-docs.mit.edu/running-jobs/application-analysis/
    path: docs/running-jobs/application-analysis.md
  many-jobs:
    <<: *page
    title: Advanced Job Array
    url: https://orcd-docs.mit.edu/recipes/many-jobs/
    path: docs/recipes/many-jobs.md
  mpi:
    <<: *page
    title: Message Passing Interface (MPI)
    url: https://orcd-docs.mit.edu/recipes/mpi/
    path: docs/recipes/mpi.md
  files:
    <<: *page
    title: General Use Filesystems
    url: https://orcd-docs.mit.edu/filesystems-file-transfer/filesystems/
    path: docs/filesystems-file-transfer/filesystems.md
  apptainer:
    <<: *page
    title: Apptainer
    url: https://orcd-docs.mit.edu/software/apptainer/
    path: docs/software/apptainer.md
  transition:
    <<: *page
    title: SuperCloud to Engaging Transition Guide
    url: https://orcd-docs.mit.edu/transition-guide-supercloud/
    path: docs/transition-guide-supercloud.md
  cpu-nodes: &table
    title: The nodes of mit_normal
    url: https://orcd-docs.mit.edu/running-jobs/available-resources/
    repository: mit-orcd/orcd-docs-edit
    path: docs/tables/orcd_docs_node_info_cpu_mit_normal.csv
    commit: "2e214523eec1bd6a842a4c2d7b295abc15a2a2b7"
    date: 2026-04-30
  gpu-nodes:
    {<<: *table, title: The nodes of mit_normal_gpu, path: docs/tables/orcd_docs_node_info_gpu_mit_normal_gpu.csv}
  owned-cpu:
    {<<: *table, title: The CPU nodes of mit_preemptable, path: docs/tables/orcd_docs_node_info_cpu_mit_preemptable.csv}
  owned-gpu:
    {<<: *table, title: The GPU nodes of mit_preemptable, path: docs/tables/orcd_docs_node_info_gpu_mit_preemptable.csv}
source: overview

detect:
  hosts: [orcd-login*]
  queues: [mit_normal, mit_normal_gpu, mit_quicktest, mit_preemptable, sched_mit_*]
  paths: [/orcd/]
  mail_domains: [mit.edu]
  script: [mit_normal, mit_quicktest, mit_preemptable, /orcd/]

scheduler: {kind: slurm, gpus_unasked: false, gpu_option: gpus, source: requests}

# The tables round memory down to a GB, so `memory` is the next GB up. Each type of the groups' nodes
# has the most cores, memory and GPUs of any node of its kind, and so refuses nothing that one takes.
node_types:
  cpu: &cpu
    {count: 44, cpu: AMD EPYC 9474F, arch: x86_64, sockets: 2, cores: 96, threads: 1, usable_memory: 386223M,
     source: [cpu-nodes, overview]}
  cpu192: {<<: *cpu, count: 6, cpu: AMD EPYC 9654, cores: 192, usable_memory: 1547000M}
  high-l3: {<<: *cpu, count: 2, cpu: AMD EPYC 9384X, cores: 64, usable_memory: 386000M, features: [high_l3]}
  l40s: &gpu
    {cpu: Intel Xeon Platinum 8562Y+, arch: x86_64, sockets: 2, cores: 64, threads: 1, memory: 1006G, source: gpu-nodes,
     gpus: &l40s {count: 4, model: L40S, vendor: nvidia, memory: 44G, gres: [l40s]}}
  h100:
    {<<: *gpu, cpu: Intel Xeon Platinum 8462Y+, gpus: &h100 {count: 4, model: H100, vendor: nvidia, memory: 79G,
     gres: [h100]}}
  h200:
    {<<: *gpu, cpu: Intel Xeon Platinum 8580, cores: 120, memory: 2012G,
     gpus: &h200 {count: 8, model: H200, vendor: nvidia, memory: 140G, gres: [h200]}}
  owned-cpu: {summary: Groups' nodes of 32 to 192 cores, arch: x86_64, cores: 192, memory: 2015G, source: owned-cpu}
  owned-l40s: &owned {summary: Groups' nodes, arch: x86_64, cores: 96, memory: 1008G, gpus: *l40s, source: owned-gpu}
  owned-a100: {<<: *owned, cores: 128, memory: 2016G, gpus: {count: 8, model: A100, vendor: nvidia, memory: 80G}}
  owned-h100: {<<: *owned, cores: 120, memory: 2015G, gpus: {<<: *h100, count: 8}}
  owned-h200: {<<: *owned, cores: 120, memory: 2015G, gpus: *h200}
  owned-other:
    {<<: *owned, summary: "Groups' nodes with A40, L4 or RTX Pro 6000", memory: 1511G, gpus: {count: 4, vendor: nvidia}}

limits: {exclusive: false, caps: {user: {submitted: 500}}, source_of: {caps: many-jobs}}

queues:
  mit_normal:
    nodes: {cpu: 44, cpu192: 6, high-l3: 2}
    max_time: 12h
    max_cores: 96
    note: Two of the guide's examples ask for 128 cores, which is above its table's base limit.
  mit_normal_gpu: {nodes: {l40s: 49, h100: 1, h200: 11}, max_time: 6h, max_gpus: 2, max_cores: 32}
  mit_quicktest: {summary: Tests, node_types: [cpu, cpu192], automatic: false, max_time: 15m, max_cores: 48}
  mit_preemptable: {summary: Idle nodes of any owner, preemptable: true, max_time: 48h, max_cores: 1024, max_gpus: 4}
  newnodes: {summary: Old nodes under CentOS 7, hidden: true}
  sched_*: {summary: Old nodes under CentOS 7}
  "*": {summary: "A group's own partition, named after the group or its PI", access: the group that bought the nodes}

qos:
  normal: {summary: The base level, automatic: false, source: analysis}
  "*":
    summary: The QOS of a paid account level, whose name comes with the upgrade
    access: those who pay for the Standard or Advanced level
    lifts: [max_time, max_cores, max_gpus]
    shapes:
      - {queues: [mit_normal], max_time: 4d, max_cores: 512}
      - {queues: [mit_normal_gpu], max_time: 2d, max_gpus: 4}
      - {queues: [mit_quicktest], max_time: 15m, max_cores: 48}
      - {queues: [mit_preemptable], max_time: 48h, max_cores: 1024, max_gpus: 4}
    source: services
    note: These are the Advanced level's limits. Standard has 256 cores for 2 days, and 2 GPUs for a day.

launchers:
  mpirun: {dialect: openmpi, source: mpi}
  srun: {source: mpi}

network: {internet: direct, source: transition}
containers: {runtimes: [apptainer], setup: [module load apptainer], source: apptainer}

stacks:
  openmpi: {summary: Open MPI, modules: [openmpi], source: mpi}
  python: {summary: Python and conda, modules: [miniforge]}

filesystems:
  home: {paths: [/home, $HOME], compute: read-write, quota: 200 GB, source: files}
  scratch: {summary: Flash; not backed up, paths: [$HOME/orcd/scratch], compute: read-write, quota: 1 TB, source: files}
  pool:
    summary: Disk for large data; not backed up
    paths: [$HOME/orcd/pool, /orcd/pool]
    compute: read-write
    quota: 1 TB, and 5 TB for a PI's group
    source: files

example: |
  #!/bin/bash
  #SBATCH --partition=mit_normal --time=01:00:00 --ntasks=1
  srun ./app

rules:
  partition-taken-as-a-groups:
    severity: note
    may_stop: true
    when: {option.partition: {is_not: [mit_normal, mit_normal_gpu, mit_quicktest, mit_preemptable, sched_*, newnodes,
      "*,*"]}}
    message: "{option.partition} is not a public partition, so it is taken to be your group's own"
    why: If no group has a partition of that name, the job is refused.
    fix: see with `sinfo` which partitions you may use
    bad: "#SBATCH --partition=mit_norml"
    good: "#SBATCH --partition=mit_normal"
  cores-beyond-gpu-share:
    severity: note
    may_stop: true
    when:
      queue: mit_normal_gpu
      any: [{cpus_per_gpu: {above: 16}}, {node_type: h200, cpus_per_gpu: {above: 15}}]
    at: option.cpus-per-task
    message: the job takes {cpus_per_gpu} cores for each GPU
    why: An L40S comes with 16 cores and an H200 with 15. A job that takes more may not run, or be counted a further GPU.
    fix: ask for fewer cores
    bad: "#SBATCH --partition=mit_normal_gpu --gpus=1 --cpus-per-task=20"
    good: "#SBATCH --partition=mit_normal_gpu --gpus=1 --cpus-per-task=16"
    source: requests

quirks:
  l40s-unless-named:
    text: A job that names no GPU model gets an L40S. For another write it as in -G h200:1.
    when: {gpu_node: true}
    source: requests
  paid-levels:
    text: A paid account level allows up to 512 cores for 4 days, or 4 GPUs for 2, with its own --qos and --account.
    when: {queue: mit_normal*}
    source: services
  preemption:
    text: The job is stopped when a node's owner needs it. Save checkpoints.
    when: {queue: mit_preemptable}
  old-system:
    text: These nodes run CentOS 7, where software built on the Rocky 8 nodes is unlikely to run.
    when: {queue: [newnodes, sched_mit_hill, sched_any, sched_engaging_default, sched_quicktest]}
