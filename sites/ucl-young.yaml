# yaml-language-server: $schema=../schema/site.schema.json
format: 1
id: ucl-young
extends: ucl-mmm
name: Young
centre: Materials and Molecular Modelling Hub, at University College London (UCL)
summary: Some 550 nodes for materials modelling, most with 40 cores and no disk
aliases: [young]
status: in-service
docs: https://www.rc.ucl.ac.uk/docs/Clusters/Young/

sources:
  gpus:
    title: Young GPU Nodes
    url: https://www.rc.ucl.ac.uk/docs/Supplementary/Young_GPU_Nodes/
    repository: UCL-ARC/mkdocs-rc-docs
    path: mkdocs-project-dir/docs/Supplementary/Young_GPU_Nodes.md
    commit: "473a1103ac0c2408e85c4aafa71c11377e5e37ed"
    date: 2026-07-21
source: guide

detect:
  hosts: ["*young.rc.ucl.ac.uk", "young-ng.rc.ucl.ac.uk"]

scheduler:
  note: This file describes the Grid Engine part. The part behind young-ng.rc.ucl.ac.uk runs Slurm, under other rules.

node_types:
  standard:
    summary: Type C
    count: 508
    cpu: Intel Xeon Gold 6248
    arch: x86_64
    cores: 40
    threads: 2
    memory: 192G
    usable_memory: 188G
    resources: {ac.allow: "*C*"}
  high-memory:
    summary: Type Y
    count: 3
    cpu: Intel Xeon Gold 6248
    arch: x86_64
    cores: 40
    threads: 2
    memory: 1.5T
    resources: {ac.allow: "*Y*"}
  huge-memory:
    summary: Type Z
    count: 3
    cpu: Intel Xeon Gold 6240M
    arch: x86_64
    cores: 36
    threads: 2
    memory: 3T
    resources: {ac.allow: "*Z*"}
  hbm:
    summary: "Type W, with 128 GB of high-bandwidth memory as a cache"
    count: 32
    cpu: Intel Xeon Max 9462
    arch: x86_64
    cores: 64
    threads: 2
    usable_memory: 503G
    local_disk: 3.5T
    resources: {ac.allow: "*W*"}
    select: {ac.allow: W}
  a100:
    summary: Type X
    count: 6
    cpu: AMD EPYC 7543
    arch: x86_64
    cores: 64
    memory: 1T
    local_disk: 200G
    gpus: {count: 8, model: A100, vendor: nvidia, memory: 40G, compute_capability: "8.0"}
    resources: {ac.allow: "*X*"}
    threads: 1
    source: [guide, gpus]
complete: [node_types]

limits:
  shapes:
    - {name: CPU job, node_types: [standard, high-memory, huge-memory], max_cores: 5120, max_time: 48h}
    - {name: HBM job, node_types: [hbm], max_cores: 2048, max_time: 48h}
    - {name: GPU job, node_types: [a100], max_cores: 320, max_gpus: 40, max_time: 48h}
  note: CPU jobs get whole nodes, and GPU jobs on one node share it. Gold jobs may have 96 hours on application.

parallel_environments:
  ppn=*: {summary: "So many slots on each GPU node, as in -pe ppn=8 16", named_by_slots: true, node_types: [a100], source: gpus}

resources:
  gpu: {summary: GPUs on each node, type: number, per: host, means: gpus, source: gpus}

charge:
  unit: Gold
  per_node: 80
  factors:
    - {when: {option.P: [Free, Test]}, factor: 0, why: Free and Test jobs use no Gold.}
  note: One Gold is an hour of one hyperthread.

rules:
  free-job-too-long:
    severity: error
    when: {option.P: Free, time: {above: 24h}, not: {any: [{option.gpu: {set: true}}, {option.ac.allow: "*W*"}]}}
    message: a Free CPU job may run for 24 hours at most
    why: Only Gold jobs, and those on the GPU or HBM nodes, get 48 hours.
    fix: ask for at most h_rt=24:00:00, or pay with -P Gold
    bad: |
      #$ -l h_rt=36:00:00
    good: |
      #$ -l h_rt=24:00:00
  no-local-disk:
    severity: error
    when: {option.tmpfs: {set: true}, not: {any: [{option.gpu: {set: true}}, {option.ac.allow: "*[WX]*"}]}}
    message: the job asks for tmpfs, but only the GPU and HBM nodes have disks
    why: Such a job is refused at submission.
    fix: remove the request, and keep temporary files in Scratch
    edit: {remove: true}
    bad: |
      #$ -l tmpfs=10G
  gpu-jobs-are-free:
    severity: error
    when: {option.P: Gold, option.gpu: {set: true}}
    message: the GPU nodes take no Gold jobs
    why: There are no Gold budgets for GPUs.
    fix: use -P Free
    source: [guide, gpus]
    bad: |
      #$ -P Gold
      #$ -l gpu=1
    good: |
      #$ -P Free
      #$ -l gpu=1

quirks:
  whole-nodes:
    text: A CPU job has its nodes to itself, so ask for a multiple of 40 slots. At most mem=4.6G lets all 40 be used.
    when: {gpu_node: false}
  slurm-part:
    text: >-
      Nodes are moving to Slurm, behind young-ng.rc.ucl.ac.uk, where all jobs are free. By July 2026 it had 202 standard
      nodes, and the last GPU nodes were to follow in August.
    source: status
  module-unload:
    text: The default compiler and MPI modules unload only with `module unload -f compilers mpi`.
