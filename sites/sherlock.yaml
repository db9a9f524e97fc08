# yaml-language-server: $schema=../schema/site.schema.json
format: 1
id: sherlock
name: Sherlock
centre: Stanford Research Computing
country: US
summary: About 2,000 shared nodes of many generations, most of them bought by groups, with 1,240 GPUs
status: in-service
docs: https://www.sherlock.stanford.edu/docs/

sources:
  jobs: &page
    title: Running jobs
    url: https://www.sherlock.stanford.edu/docs/user-guide/running-jobs/
    repository: stanford-rc/www.sherlock.stanford.edu
    path: src/docs/user-guide/running-jobs.md
    commit: "8eb1898314a76d457319d73661d1cd132b3fc878"
    date: 2026-08-20
  gpu:
    <<: *page
    title: GPU nodes
    url: https://www.sherlock.stanford.edu/docs/user-guide/gpu/
    path: src/docs/user-guide/gpu.md
  features:
    <<: *page
    title: Node features
    url: https://www.sherlock.stanford.edu/docs/advanced-topics/node-features/
    path: src/docs/advanced-topics/node-features.md
  management:
    <<: *page
    title: Job management
    url: https://www.sherlock.stanford.edu/docs/advanced-topics/job-management/
    path: src/docs/advanced-topics/job-management.md
  service:
    <<: *page
    title: Service jobs
    url: https://www.sherlock.stanford.edu/docs/advanced-topics/service-jobs/
    path: src/docs/advanced-topics/service-jobs.md
  storage:
    <<: *page
    title: Storage
    url: https://www.sherlock.stanford.edu/docs/storage/
    path: src/docs/storage/index.md
  files:
    <<: *page
    title: Filesystems
    url: https://www.sherlock.stanford.edu/docs/storage/filesystems/
    path: src/docs/storage/filesystems.md
  apptainer:
    <<: *page
    title: Apptainer
    url: https://www.sherlock.stanford.edu/docs/software/containers/apptainer/
    path: src/docs/software/containers/apptainer.md
  enroot:
    <<: *page
    title: Enroot
    url: https://www.sherlock.stanford.edu/docs/software/containers/enroot/
    path: src/docs/software/containers/enroot.md
  facts:
    title: Facts
    url: https://www.sherlock.stanford.edu/docs/tech/facts/
    repository: stanford-rc/www.sherlock.stanford.edu
    path: includes/data/facts.yml
    commit: "8eb1898314a76d457319d73661d1cd132b3fc878"
    date: 2026-08-20
source: jobs

detect:
  hosts: ["*.sherlock.stanford.edu", "sh0?-ln*"]
  queues: [owners]
  paths: [/oak/stanford/, /scratch/users/, /home/groups/]
  mail_domains: [stanford.edu]

scheduler: {kind: slurm, gpus_unasked: false, gpu_option: gpus, source: gpu}

# A type stands for the nodes of one size or GPU, and has the most cores and memory of any of them.
node_types:
  cpu32: &node {arch: x86_64, cores: 32, threads: 1, memory: 256G, source: [facts, features]}
  cpu20: {<<: *node, cores: 20, memory: 128G}
  cpu24: {<<: *node, cores: 24, memory: 192G}
  cpu24-384g: {<<: *node, cores: 24, memory: 384G}
  cpu64: {<<: *node, cores: 64, memory: 384G}
  mem-4t: {<<: *node, summary: 32 to 64 cores and 512 GB to 4 TB, cores: 64, memory: 4096G}
  cpu128: {<<: *node, cores: 128, memory: 1024G}
  cpu256: {<<: *node, cores: 256, memory: 1536G}
  rtx2080ti:
    <<: *node
    features: ["GPU_BRD:GEFORCE", "GPU_SKU:RTX_2080Ti"]
    gpus: &gpu {count: 4, model: RTX 2080 Ti, vendor: nvidia, mode: exclusive, share_with: {gpu_cmode: [shared]}}
  rtx3090: {<<: *node, features: ["GPU_BRD:GEFORCE", "GPU_SKU:RTX_3090"], gpus: {<<: *gpu, model: RTX 3090}}
  titan-xp:
    {<<: *node, cores: 20, memory: 1024G, features: ["GPU_BRD:GEFORCE"], gpus: {<<: *gpu, model: TITAN Xp}}
  p100: {<<: *node, cores: 20, features: ["GPU_BRD:TESLA", "GPU_SKU:P100_PCIE"], gpus: {<<: *gpu, model: P100}}
  v100:
    <<: *node
    cores: 24
    features: ["GPU_BRD:TESLA", "GPU_SKU:V100_SXM2", "GPU_SKU:V100_PCIE"]
    gpus: {<<: *gpu, model: V100}
  v100s: {<<: *node, features: ["GPU_BRD:TESLA", "GPU_SKU:V100S_PCIE"], gpus: {<<: *gpu, model: V100S}}
  l40s: {<<: *node, features: ["GPU_BRD:TESLA", "GPU_SKU:L40S"], gpus: {<<: *gpu, model: L40S}}
  h100: &h100
    {<<: *node, cores: 64, memory: 1024G, features: ["GPU_BRD:TESLA", "GPU_SKU:H100_SXM5"], gpus: {<<: *gpu,
     model: H100}}
  h100x8: {<<: *h100, memory: 2048G, gpus: {<<: *gpu, count: 8, model: H100}}
  a30-slice:
    {<<: *node, features: ["GPU_BRD:TESLA"], gpus: {count: 32, model: A30, vendor: nvidia, memory: 6G, mig: true}}
  owned-a100:
    {<<: *node, cores: 128, memory: 1024G, features: ["GPU_BRD:TESLA", "GPU_SKU:A100_SXM4"],
     gpus: {<<: *gpu, count: 8, model: A100}}
  owned-h200:
    {<<: *h100, memory: 2048G, features: ["GPU_BRD:TESLA", "GPU_SKU:H200_SXM5"], gpus: {<<: *gpu, count: 8,
     model: H200}}
  owned-a40: {<<: *node, features: ["GPU_BRD:TESLA"], gpus: {<<: *gpu, model: A40}}
  owned-p100: {<<: *node, cores: 20, memory: 512G, features: ["GPU_BRD:TESLA", "GPU_SKU:P100_PCIE"],
    gpus: {<<: *gpu, model: P100}}
  owned-v100:
    {<<: *node, cores: 24, memory: 768G, features: ["GPU_BRD:TESLA", "GPU_SKU:V100_SXM2"],
     gpus: {<<: *gpu, count: 8, model: V100}}
  owned-titan:
    {<<: *node, cores: 20, memory: 512G, features: ["GPU_BRD:GEFORCE"], gpus: {<<: *gpu, count: 8,
     model: TITAN Xp or V}}

limits: {exclusive: false}

queues:
  normal:
    nodes: {cpu32: 98, cpu20: 62, cpu24: 105, cpu24-384g: 1, cpu64: 2}
    default_time: 2h
    max_time: 2d
    default_memory_per_cpu: 6G
    max_memory_per_cpu: 8G
    source_of: {nodes: facts}
    note: The sample of sh_part shows 7 days, which is what the long QOS allows.
  gpu:
    nodes: {rtx2080ti: 16, rtx3090: 4, titan-xp: 8, p100: 1, v100: 5, v100s: 2, l40s: 8, h100: 2, h100x8: 1}
    default_time: 1h
    max_time: 2d
    default_memory_per_cpu: 8G
    max_memory_per_cpu: 32G
    caps: {user: {gpus: 16}}
    source_of: {nodes: facts}
  bigmem:
    summary: For jobs that need more than 256 GB
    nodes: {cpu24-384g: 4, mem-4t: 4, cpu128: 2, cpu256: 1}
    default_time: 2h
    max_time: 1d
    default_memory_per_cpu: 6G
    max_memory_per_cpu: 64G
    source_of: {nodes: facts}
  dev:
    summary: Tests, and light GPU work on slices
    nodes: {cpu20: 2, a30-slice: 2}
    automatic: false
    default_time: 1h
    max_time: 2h
    default_memory_per_cpu: 6G
    max_memory_per_cpu: 8G
    caps: {user: {cpus: 4, gpus: 2}}
    source_of: {nodes: facts}
    note: The table allows a user 4 cores; a footnote says 2 cores and 8 GB.
  service:
    summary: Light recurring tasks, on oversubscribed cores
    nodes: {cpu20: 5, cpu32: 1}
    automatic: false
    default_time: 1h
    max_time: 2d
    default_memory_per_cpu: 1G
    max_memory_per_cpu: 8G
    caps: {user: {cpus: 16, running: 2}}
    source_of: {nodes: facts}
    note: The table gives 2 days, and the sample of sh_part 2 hours.
  owners: {summary: Every group's idle nodes, access: groups that own nodes, preemptable: true}
  "*": {summary: "A group's own partition, named after its PI", access: the group that bought the nodes, max_time: 7d}
default_queue: normal

qos:
  normal: {summary: Slurm's own default, automatic: false, note: The guide does not name it.}
  long:
    {summary: For users whose group owns no nodes, automatic: false, queues: [normal], lifts: [max_time], max_time: 7d}
  high_p: {summary: Goes ahead of the group's other jobs in its own partition, access: groups that own nodes}

options:
  gpu_cmode: {values: [shared, exclusive, prohibited], source: gpu}

launchers:
  srun: {}

network: {fabric: "InfiniBand EDR, HDR and NDR", source: facts}
containers: {runtimes: [apptainer, enroot], source: [apptainer, enroot]}

filesystems:
  home: {paths: [$HOME], compute: read-write, quota: 15 GB, source: storage}
  group-home: {paths: [$GROUP_HOME], compute: read-write, quota: 1 TB, source: storage}
  scratch:
    {paths: [$SCRATCH, $GROUP_SCRATCH], compute: read-write, quota: 100 TB each; purged after 90 days,
     source: [storage, files]}
  local:
    {summary: The node's own SSD; emptied when the job ends, paths: [$L_SCRATCH], compute: read-write, source: storage}
  oak: {summary: Bought by the group, paths: [$OAK], compute: read-write, source: storage}

example: |
  #!/bin/bash
  #SBATCH --partition=normal --time=01:00:00 --ntasks=1
  srun ./app

rules:
  partition-taken-as-a-groups:
    severity: note
    may_stop: true
    when: {option.partition: {is_not: [normal, gpu, bigmem, dev, service, owners, "*,*"]}}
    message: "{option.partition} is not a public partition, so it is taken to be your group's own"
    why: If no group has a partition of that name, the job is refused.
    fix: see with `sh_part` which partitions you may use
    bad: "#SBATCH --partition=norml"
    good: "#SBATCH --partition=normal"
  gpu-partition-without-gpus:
    severity: error
    when: {option.partition: gpu, gpus: 0}
    message: the job is in gpu and asks for no GPU
    why: The partition refuses such a job.
    says: Job violates accounting/QOS policy
    fix: add --gpus=1, or use normal
    bad: "#SBATCH --partition=gpu"
    good: "#SBATCH --partition=gpu --gpus=1"
    source: gpu
  high-priority-in-public-partition:
    severity: note
    when: {option.qos: high_p, queue: [normal, gpu, bigmem, dev, service]}
    message: high_p does nothing in {queue}
    why: It orders jobs only within a group's own partition.
    fix: remove --qos
    bad: "#SBATCH --qos=high_p"
    good: "#SBATCH --qos=normal"

quirks:
  choose-a-gpu:
    text: Choose a GPU by feature, as in -C GPU_MEM:80GB or -C GPU_SKU:L40S. `sh_node_feat -p gpu` lists them.
    when: {gpu_node: true}
    source: features
  one-process-a-gpu:
    text: A GPU takes one process unless the job gives --gpu_cmode=shared.
    when: {gpu_node: true}
    source: gpu
  long-not-for-owners:
    text: Members of a group that owns nodes cannot use this QOS. Their own partition allows 7 days.
    when: {qos: long}
  preemption:
    text: The job is killed and requeued when a node's owner needs it. Save checkpoints.
    when: {queue: owners}
  no-cron: {text: "cron is not allowed. Use scrontab, or a job that resubmits itself.", source: service}

messages:
  too-many-jobs:
    match: [MaxSubmitJobsPerUser, MaxSubmitJobsPerAccount]
    cause: You, or your group together, have as many jobs in the queue as the partition allows.
    fixes: ["Wait for some to end, or pack several tasks into each job."]
    sample: "sbatch: error: MaxSubmitJobsPerUser"
    source: management
