# yaml-language-server: $schema=../schema/site.schema.json
format: 1
id: perlmutter
extends: slurm-arrays
name: Perlmutter
centre: NERSC
country: US
summary: HPE Cray EX with A100 GPU nodes and AMD Milan CPU nodes
status: in-service
opened: 2022-05-17
docs: https://docs.nersc.gov/systems/perlmutter/running-jobs/

sources:
  running: {title: Running Jobs on Perlmutter, url: "https://docs.nersc.gov/systems/perlmutter/running-jobs/",
            date: 2026-03}
  hardware: {title: Perlmutter Architecture, url: "https://docs.nersc.gov/systems/perlmutter/architecture/",
             date: 2026-03}
  timeline: {title: Perlmutter Timeline, url: "https://docs.nersc.gov/systems/perlmutter/timeline/", date: 2026-03-04}
  policy: {title: NERSC Queues and Charges, url: "https://docs.nersc.gov/jobs/policy/", date: 2026-03}
  jobs: {title: NERSC Running Jobs, url: "https://docs.nersc.gov/jobs/", date: 2026-03}
  examples: {title: NERSC Example Job Scripts, url: "https://docs.nersc.gov/jobs/examples/", date: 2026-03}
  interactive: {title: NERSC Interactive Jobs, url: "https://docs.nersc.gov/jobs/interactive/", date: 2026-03}
  trouble: {title: NERSC Troubleshooting Slurm, url: "https://docs.nersc.gov/jobs/troubleshooting/", date: 2026-03}
  python: {title: NERSC Parallel Python, date: 2026-03,
           url: "https://docs.nersc.gov/development/languages/python/parallel-python/"}
  training: {title: "GPU exercises, NERSC/Migrate-to-Perlmutter fdaa880", date: 2023-03-10,
             url: "https://github.com/NERSC/Migrate-to-Perlmutter/blob/fdaa880d4d/GPU/README.md",
             repository: NERSC/Migrate-to-Perlmutter, path: GPU/README.md, commit: "fdaa880d4d"}
  affinity: {title: "Process and Thread Affinity, its opening section (the day it was read)", date: 2026-12-29,
             url: "https://docs.nersc.gov/jobs/affinity"}
  hybrid: {title: "CPU exercises, NERSC/Migrate-to-Perlmutter fdaa880", date: 2023-03-10,
           url: "https://github.com/NERSC/Migrate-to-Perlmutter/blob/fdaa880d4d/CPU/run-xthi-pm.sh"}
  lab: {title: "A group's Perlmutter guide, IdroboLab/idrobolab-env 3e983ab", date: 2026-08, confidence: secondary,
        url: "https://github.com/IdroboLab/idrobolab-env/blob/3e983ab83a/docs/perlmutter/04-jobs.md",
        repository: IdroboLab/idrobolab-env, path: docs/perlmutter/04-jobs.md, commit: "3e983ab83a"}
  mache: {title: "Machine settings, E3SM-Project/mache 98f996a", date: 2026-08-08, confidence: secondary,
          url: "https://github.com/E3SM-Project/mache/blob/98f996acab/mache/machines/pm-gpu.cfg",
          repository: E3SM-Project/mache, path: mache/machines/pm-gpu.cfg, commit: "98f996acab"}
  htcondor: {title: "Queue table, htcondor/htcondor 7491a14", date: 2026-08-21, confidence: secondary,
    url: "https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_tools/htcondor_cli/annex_validate.py",
             repository: htcondor/htcondor, path: src/condor_tools/htcondor_cli/annex_validate.py,
             commit: "7491a145f6"}
  qmcpack: {title: "Machine table, QMCPACK/qmcpack 79d4f0e", date: 2026-06-13, confidence: secondary,
            url: "https://github.com/QMCPACK/qmcpack/blob/79d4f0eebc/nexus/nexus/machines.py",
            repository: QMCPACK/qmcpack, path: nexus/nexus/machines.py, commit: "79d4f0eebc"}
  warpx: {title: "Perlmutter job scripts, BLAST-WarpX/warpx 1b312c6", date: 2026-07-01, confidence: secondary,
          url: "https://github.com/BLAST-WarpX/warpx/tree/1b312c6237/Tools/machines/perlmutter-nersc",
          repository: BLAST-WarpX/warpx, path: Tools/machines/perlmutter-nersc, commit: "1b312c6237"}
  cctbx: {title: A cctbx user's report in a public issue thread, date: 2023-03-03, confidence: secondary}
  sacctmgr: {title: A user's public notes that quote sacctmgr, date: 2026-10-01, confidence: secondary}
  refusals: {title: "Other users' public scripts and notes that quote sbatch's refusals (the day they were read)",
             date: 2026-12-25, confidence: secondary}
  storage: {title: NERSC File Systems, url: "https://docs.nersc.gov/filesystems/", date: 2026-03}
  cori: {title: "Cori Scratch, a page since withdrawn (the day it was read)", date: 2026-12-26,
         url: "https://docs.nersc.gov/filesystems/cori-scratch/"}
  cori-retired: {title: "Cori is taken out of NERSC's documentation, NERSC/nersc.gitlab.io 25dab14f", date: 2023-06-07,
                 repository: NERSC/nersc.gitlab.io, commit: "25dab14f"}
  practice: {title: NERSC Best Practices for Jobs, url: "https://docs.nersc.gov/jobs/best-practices/", date: 2026-03}
  locks: {title: "A report of lock errors, LSSTDESC/TJPCov", date: 2023-08-28, confidence: secondary,
          url: "https://github.com/LSSTDESC/TJPCov/issues/94"}
  learning: {title: "Multi-GPU training example, NERSC/nersc-dl-multigpu b4924ef", date: 2024-04-10,
             url: "https://github.com/NERSC/nersc-dl-multigpu/tree/b4924ef",
             repository: NERSC/nersc-dl-multigpu, commit: "b4924ef"}
  nccl: {title: "A report of NCCL under per-task GPU binding, NVIDIA/nccl-tests", date: 2025-04-01,
         confidence: secondary, url: "https://github.com/NVIDIA/nccl-tests/issues/300"}
  amrex: {title: "Runtime parameters, AMReX-Codes/amrex 92679ba", date: 2024-10-23,
    url: "https://github.com/AMReX-Codes/amrex/blob/92679babfc/Docs/sphinx_documentation/source/RuntimeParameters.rst",
          repository: AMReX-Codes/amrex, path: Docs/sphinx_documentation/source/RuntimeParameters.rst,
          commit: "92679babfc"}
  notes: {title: Users' public notes on NERSC's QOS, date: 2026-10-01, confidence: unconfirmed}
source: running

detect:
  environment: {NERSC_HOST: perlmutter}
  queues: [regular, debug, shared, preempt, premium, overrun, interactive]
  accounts: ["m[0-9][0-9][0-9][0-9]", "m[0-9]*[0-9]_g", ntrain*]
  paths: [/pscratch/, /global/cfs/, /global/homes/, /global/common/software/]
  script: [/pscratch/sd/, /global/cfs/cdirs/, /global/common/software, hbm80g, hbm40g]
  unless: [haswell, knl, /global/cscratch1] # Cori's

scheduler:
  kind: slurm
  version: "24.11"
  queues_are: qos
  gpus_unasked: false
  gpus_fenced: true
  gpu_option: gpus-per-node
  source_of: {version: timeline}

node_types:
  gpu:
    summary: 4 A100; 1,536 of these nodes have 40 GB GPUs and 256 have 80 GB
    count: 1792
    cpu: AMD EPYC 7763
    arch: x86_64
    sockets: 1
    cores: 64
    threads: 2
    numa_domains: 4
    topology: {numbering: cores-first}
    memory: 256G
    usable_memory: 251G
    features: [gpu, hbm40g]
    select: {constraint: gpu}
    gpus: {count: 4, model: A100, vendor: nvidia, memory: 40G, nearest: [3, 2, 1, 0], mode: shared, cores_each: 16}
    charge: {unit: GPU node-hours}
    source: [hardware, training, jobs]
    note: NERSC keeps back 5 to 10 GB of a node's memory; the least is taken here. Users report jobs given 229,902 MB.
  gpu-80g:
    summary: 4 A100 with 80 GB each
    count: 256
    cpu: AMD EPYC 7763
    arch: x86_64
    sockets: 1
    cores: 64
    threads: 2
    features: [gpu, hbm80g]
    memory: 256G
    usable_memory: 251G
    select: {constraint: gpu&hbm80g}
    gpus: {count: 4, model: A100, vendor: nvidia, memory: 80G, mode: shared, cores_each: 16}
    charge: {unit: GPU node-hours}
    source: hardware
    note: The architecture page gives 256 GB of host memory; one timeline entry says 512 GB.
  cpu:
    summary: 128 cores and no GPU
    count: 3072
    cpu: AMD EPYC 7763
    arch: x86_64
    sockets: 2
    cores: 128
    threads: 2
    numa_domains: 8
    topology: {numbering: cores-first}
    source_of: {topology: affinity}
    memory: 512G
    usable_memory: 507G
    features: [cpu]
    select: {constraint: cpu}
    charge: {unit: CPU node-hours}
    source: hardware
default_node_type: cpu

queues:
  debug:
    summary: Short tests
    exclusive: true
    max_nodes: 8
    max_time: 30m
    caps: {user: {submitted: 5, running: 2}}
    says: &no-policy Job request does not match any supported policy.
    source: [mache, htcondor]
  regular:
    summary: Production work
    exclusive: true
    max_time: 48h
    says: *no-policy
    charge:
      factors:
        - {when: {gpu_node: true, nodes: {at_least: 128}}, factor: 0.5, why: large-job discount}
        - {when: {gpu_node: false, nodes: {at_least: 256}}, factor: 0.5, why: large-job discount}
    source: policy
    source_of: {max_time: timeline}
  interactive:
    summary: salloc sessions
    mode: interactive
    exclusive: true
    max_nodes: 4
    max_time: 4h
    source: interactive
    source_of: {max_time: [lab, sacctmgr], mode: policy}
  shared:
    summary: Up to half a node, charged by the share
    exclusive: false
    max_nodes: 1
    max_time: 48h
    shapes: &half-node
      - {node_types: [gpu, gpu-80g], max_gpus: 2, max_cores: 32}
      - {node_types: [cpu], max_cores: 64, max_memory_per_node: 256G}
    says: More resources requested than allowed for logical queue shared
    source: [lab, htcondor]
    source_of: {max_time: [lab, sacctmgr]}
  shared_interactive:
    summary: salloc sessions on up to half a node
    mode: interactive
    exclusive: false
    max_nodes: 1
    max_time: 4h
    shapes: *half-node
    source: lab
    source_of: {mode: policy}
  preempt:
    summary: Discounted jobs that may be ended after their first two hours
    preemptable: true
    exclusive: true
    max_nodes: 128
    min_time: 2h
    max_time: 48h
    says: *no-policy
    charge:
      minimum_time: 2h
      factors:
        - {when: {gpu_node: true}, factor: 0.25, why: preempt discount}
        - {when: {gpu_node: false}, factor: 0.5, why: preempt discount}
      note: One group's guide of late 2026 says that the first two hours are charged in full; NERSC's page does not.
    source: policy
    source_of: {max_nodes: [qmcpack, lab], max_time: [lab, sacctmgr]}
  premium:
    summary: Higher priority at twice the charge; four times once it has taken a fifth of the allocation
    automatic: false
    exclusive: true
    max_time: 48h
    charge: {factor: 2}
    source: policy
    source_of: {max_time: [mache, sacctmgr]}
  overrun: {summary: Free and last in line, access: projects that have run out of hours, exclusive: true,
            max_time: 48h, charge: {factor: 0}, source: policy, source_of: {max_time: notes}}
  shared_overrun: {summary: The same on part of a node, access: projects that have run out of hours, exclusive: false,
                   charge: {factor: 0}, source: [examples, policy]}
  debug_preempt: {summary: For testing preemption, preemptable: true, source: examples}
  realtime: {summary: Work tied to a live experiment, access: approved projects, exclusive: true, source: examples}
  realtime_shared: {summary: The same on part of a node, access: approved projects, exclusive: false, source: examples}
  express_amsc: {access: approved projects, source: timeline}
  jupyter: {access: the Jupyter service, max_nodes: 4, max_time: 6h, source: notes}
  xfer: {summary: Transfers to and from the HPSS archive; runs on a login node, automatic: false, max_time: 48h,
         on_login_nodes: true, caps: {user: {running: 15}}, charge: {factor: 0}, source: examples,
         source_of: {max_time: notes}}
  cron: {summary: scrontab jobs on a login node, automatic: false, max_time: 24h, charge: {factor: 0},
         on_login_nodes: true, source: notes}
  workflow: {summary: Long-lived scrontab jobs on a login node, automatic: false, max_time: 90d, charge: {factor: 0},
             on_login_nodes: true, source: notes}
default_queue: debug

options:
  constraint:
    use: required
    when: &on-compute-nodes {queue: {lacks: [xfer, cron, workflow]}}
    why: There is no default node type, so the job is refused.
    fix: add -C gpu or -C cpu
    says: No architecture specified, cannot estimate job costs.
    source: [jobs, trouble]
  account:
    use: advised
    severity: warning
    when: *on-compute-nodes
    why: The job is charged to your default project, and refused if that has no hours for this kind of node.
    source: [running, policy]
    note: One page calls the account required; another falls back on the default project.
  nodes: {use: forbidden, when: {queue: xfer}, why: A transfer job with a node count is refused., source: examples}
  time-min:
    use: required
    when: {queue: [overrun, shared_overrun]}
    why: Overrun jobs may be preempted, and have to say how little time is still of use to them.
    value: "00:05:00"
    source: examples
  gpu-power: {why: A cap on each GPU's power in watts; the default is 400., source: examples}
  image: {why: Shifter's container image., source: learning}
  module: {why: "What Shifter adds to the container, such as gpu.", source: learning}

launchers:
  srun: {cpus_per_rank: threads, options: [--cpu-bind=cores], gpu_binding: launcher,
         thread_binding: {OMP_PLACES: threads, OMP_PROC_BIND: spread}, source_of: {thread_binding: hybrid},
         note: NERSC's exercises print ranks going round the NUMA domains in one run and filling them in another.}
  mpirun: &other-mpi {dialect: openmpi, why: Only for an MPI other than the default Cray MPICH., source: python}
  mpiexec: *other-mpi

modules:
  default: [PrgEnv-gnu, cray-mpich, gpu, cudatoolkit, craype-accel-nvidia80]
  source: timeline

network:
  fabric: Slingshot 11
  source: hardware
containers:
  runtimes: [podman-hpc, shifter]
  source: {title: Containers at NERSC (the day it was read), url: "https://nersc.gitlab.io/development/containers/", date: 2026-12-29}

stacks:
  gpu-aware-mpi:
    summary: Cray MPICH with GPU buffers; every rank must be able to reach its neighbours' GPUs
    node_types: [gpu, gpu-80g]
    modules: [cudatoolkit, craype-accel-nvidia80]
    environment: {MPICH_GPU_SUPPORT_ENABLED: 1}
    gpu_binding: variable
    source: [training, warpx]
  pytorch:
    summary: NERSC's PyTorch with NCCL; every rank sees all four GPUs and picks one by SLURM_LOCALID
    node_types: [gpu, gpu-80g]
    modules: [pytorch]
    environment: {MASTER_ADDR: $(hostname)}
    gpu_binding: none
    source: learning

recipes:
  mpi4py:
    summary: mpi4py built against Cray MPICH, in a conda environment
    steps:
      - do: Make and enter an environment
        run: [module load conda, conda create -y -n mpi python pip, conda activate mpi]
      - do: Build from source with the Cray compiler wrapper
        run: ['MPICC="cc -shared" pip install --force-reinstall --no-cache-dir --no-binary=mpi4py mpi4py']
    run_with: [module load conda, conda activate mpi]
    verify: srun -n 2 python -m mpi4py.bench helloworld
    expect: one line from each of processes 0 and 1, of 2
    failed:
      - Stock pip and conda builds install without complaint and then do not work with srun.
      - MPI cannot start on a login node; run inside a job.
    source: python
  gpu-aware-mpi:
    summary: A program, or mpi4py, that can pass GPU buffers to MPI
    steps:
      - do: Load the GPU target before linking
        run: [module load cudatoolkit craype-accel-nvidia80]
      - do: Link with the compiler wrapper; for mpi4py set MPICC="cc -target-accel=nvidia80 -shared"
        run: [cc -o app app.c]
    run_with: [export MPICH_GPU_SUPPORT_ENABLED=1]
    verify: ldd ./app | grep gtl
    expect: libmpi_gtl_cuda.so
    failed: [--gpus-per-task without --gpu-bind=none hides the GPUs that transfers within a node need.]
    source: [training, warpx]

filesystems:
  scratch: {summary: Where jobs should run, paths: [/pscratch, $SCRATCH, $PSCRATCH], compute: read-write,
            quota: files unused for 8 weeks may be purged, source: storage}
  home: {paths: [/global/homes, /global/u1, /global/u2, $HOME], compute: read-write, locks: false, instead: $SCRATCH,
         source: storage, source_of: {locks: [lab, locks]}}
  community: {paths: [/global/cfs, $CFS], compute: read-write, locks: false, instead: $SCRATCH, source: storage,
              source_of: {locks: [lab, locks]}}
  common: {summary: For software; install from a login node, paths: [/global/common], compute: read-only,
           instead: $SCRATCH, source: storage}
  cached-community: {summary: Faster for input that many ranks read, paths: [/dvs_ro], compute: read-only,
                     instead: $SCRATCH, source: practice}
  cori-scratch: {summary: Went with Cori, paths: [/global/cscratch1], retired: true, instead: $SCRATCH,
                 source: [cori, cori-retired]}

charge: {unit: node-hours, per_node: 1, source: policy}

example: |
  #!/bin/bash
  #SBATCH -A m0000
  #SBATCH -C gpu
  #SBATCH -q debug
  #SBATCH -N 1
  #SBATCH -t 20
  #SBATCH --gpus-per-node=4
  srun -n 4 -c 32 --cpu-bind=cores --gpus-per-task=1 ./app

rules:
  shared-gpu-cpus:
    severity: error
    when:
      option.cpus-per-task: {set: true}
      queue: &shared [shared, shared_interactive]
      any: [{gpus: 1, cpus_per_node: {is_not: 32}}, {gpus: 2, cpus_per_node: {is_not: 64}}]
      # Memory is counted as CPUs too, so enough of it can make up for too few.
      not: {cpus_per_gpu: {below: 32}, any: [{option.mem: {set: true}}, {option.mem-per-gpu: {set: true}}],
            memory_per_gpu: {at_least: 53G}}
    at: option.cpus-per-task
    message: the shared QOS wants exactly 32 CPUs for each GPU, and this job has {cpus_per_node} for {gpus}
    why: Each GPU comes with a quarter of the node, and any other count is refused.
    says: requires you to request 32.0 cores per GPU
    fix: make tasks x -c come to 32 for one GPU, or 64 for two
    bad: "#SBATCH -q shared --gpus-per-node=1 -n 1 -c 64\nsrun ./app"
    good: "#SBATCH -q shared --gpus-per-node=1 -n 1 -c 32\nsrun ./app"
    source: [lab, refusals]
  shared-gpu-memory:
    severity: error
    when: {queue: *shared, memory_per_gpu: {above: 57475M}}
    at: memory_per_node
    message: the shared QOS gives about 55 GB with each GPU, and this job asks for more
    why: Memory is counted as CPUs, so 64 GB reads as 38 of them where exactly 32 are wanted.
    says: requires you to request 32.0 cores per GPU
    fix: drop the memory option, since the GPU's share comes unasked, or use -q regular
    edit: {remove: true}
    bad: "#SBATCH -q shared --gpus-per-node=1 -n 1 -c 32 --mem=64G\nsrun ./app"
    source: [lab, refusals]
    note: NERSC's page promises 64 GB a GPU, but asking for that is refused. The bound is a quarter of 229,902 MB.
  shared-two-gpus-per-task:
    severity: warning
    when: {option.gpus-per-task: 2, queue: *shared, option.gpus: {set: false}, option.gpus-per-node: {set: false}}
    message: the shared QOS counts --gpus-per-task=2 as one GPU, and then refuses the 64 CPUs that two need
    fix: write --gpus=2 with -c 64
    bad: "#!/bin/bash\n#SBATCH -A m0000 -C gpu -q shared -t 20 -n 1 -c 64 --gpus-per-task=2\nsrun ./app"
    good: "#!/bin/bash\n#SBATCH -A m0000 -C gpu -q shared -t 20 -n 1 -c 64 --gpus=2\nsrun ./app"
    source: lab
  shared-without-gpus:
    severity: warning
    when: {queue: *shared, gpu_node: true, gpus: 0, launches: 0} # with a launch line, gpus-not-requested speaks
    message: the job asks for a share of a GPU node, but for none of its GPUs
    why: A shared job holds only the GPUs that it asks for.
    fix: add --gpus=1 with -c 32, or use -C cpu
    bad: "#!/bin/bash\n#SBATCH -A m0000 -C gpu -q shared -t 20 -n 1 -c 32\npython train.py"
    good: "#!/bin/bash\n#SBATCH -A m0000 -C gpu -q shared -t 20 -n 1 -c 32 --gpus=1\npython train.py"
  internal-qos-name:
    severity: warning
    when:
      option.qos: [gpu_regular, gpu_debug, gpu_shared, gpu_preempt, gpu_interactive, regular_0, regular_1, "*_ss11"]
    message: "{option.qos} is a name that Slurm reports, not one that a job may ask for"
    why: NERSC works the internal QOS out from -q and -C, and refuses it when given directly.
    says: *no-policy
    fix: write the plain name, such as -q regular, and choose the nodes with -C
    bad: "#SBATCH -q gpu_regular"
    good: "#SBATCH -q regular"
    source: refusals
  node-type-of-cori:
    severity: error
    when: {option.constraint: [haswell, "knl*"]}
    message: "{option.constraint} is not one of Perlmutter's node types"
    why: A job has to ask for gpu or cpu nodes.
    fix: write -C cpu, and size the job for 128 cores a node
    edit: {replace: cpu}
    bad: "#SBATCH -C haswell"
    good: |
      #!/bin/bash
      #SBATCH -A m0000
      #SBATCH -q debug
      #SBATCH -N 1
      #SBATCH -t 20
      #SBATCH -C cpu
      srun -n 128 -c 2 --cpu-bind=cores ./app
  threads-without-cpus:
    severity: warning
    when:
      launcher: srun
      step.ranks_per_node: {above: 1, below: $node.cores}
      step.cpus_per_rank: 1
      env.OMP_NUM_THREADS: {above: 2}
      option.cpus-per-task: {set: false}
      <<: &unbound {step.option.cpu-bind: {set: false}, env.SLURM_CPU_BIND: {set: false}}
    message: each rank starts {env.OMP_NUM_THREADS} OpenMP threads, but no -c sets CPUs aside for them
    why: The ranks of a node are not kept apart, so their threads compete for the same cores.
    fix: add --cpu-bind=cores, and -c with the node's {node.cpus} CPUs shared among its {step.ranks_per_node} ranks
    bad: "export OMP_NUM_THREADS=16\nsrun -n 4 ./app"
    good: "export OMP_NUM_THREADS=16\nsrun -n 4 -c 32 --cpu-bind=cores ./app"
    source: examples
  half-a-core-a-rank:
    severity: note
    when:
      any: [{step.option.cpus-per-task: 1}, {option.cpus-per-task: 1}]
      step.cpus_per_rank: 1
      step.ranks_per_node: {at_least: $node.cores, at_most: $node.cores}
    message: -c counts hardware threads here, so -c 1 sets half a core aside for each rank
    why: Two ranks may then be placed on one core while other cores are idle.
    fix: write -c 2, with --cpu-bind=cores
    bad: srun -n 64 -c 1 ./app
    good: "srun -n 64 -c 2 --cpu-bind=cores ./app"
    source: [running, examples]
  uneven-ranks-unbound:
    severity: note
    when: {launcher: srun, step.ranks_per_node: {power_of_two: false}, exclusive: true, <<: *unbound}
    message: "{step.ranks_per_node} ranks do not divide a node's CPUs evenly, and nothing binds them to cores"
    fix: add --cpu-bind=cores
    edit: {launch_option: --cpu-bind=cores}
    bad: srun -n 12 -c 10 ./app
    source: examples
  steps-share-a-node:
    severity: warning
    when:
      step.background: true
      step.option.cpus-per-task: {set: true}
      nodes: 1
      node_type: cpu
      exclusive: true
      launches: {above: 1}
      step.option.overlap: {set: false}
      step.option.exact: {set: false}
      step.option.exclusive: {set: false}
      step.option.mem: {set: false}
      step.option.mem-per-cpu: {set: false}
    message: steps do not share a node here unless told to, so those in the background run one by one
    why: The others wait with "step creation temporarily disabled".
    fix: add --overlap to each, or give each a node of its own
    edit: {launch_option: --overlap}
    bad: |
      #!/bin/bash
      #SBATCH -A m0000 -C cpu -N 1 -t 20
      srun -n 32 -c 4 ./one &
      srun -n 32 -c 4 ./two &
      wait
    source: examples
  nccl-between-fenced-gpus:
    severity: warning
    when:
      <<: &fenced {step.gpus_per_rank: 1, step.ranks_per_node: {above: 1}, step.gpus_per_node: {above: 1}}
      any: [{env.MASTER_ADDR: {set: true}}, {env.NCCL_SOCKET_IFNAME: {set: true}}, {modules: nccl},
            {option.module: "*nccl*"}, {step.command: [nccl, ddp, "--*=nccl", "--*=ddp"]}]
    message: the script sets NCCL up, but each rank is bound to one GPU and cannot see its neighbours'
    why: Code that picks its GPU by local rank, as PyTorch's usually does, then stops with "invalid device ordinal".
    fix: add --gpu-bind=none, and choose the GPU by SLURM_LOCALID
    edit: {launch_option: --gpu-bind=none}
    bad: "export MASTER_ADDR=$(hostname)\nsrun -n 4 -c 32 --gpus-per-task=1 python train.py"
    source: [learning, nccl]
  gpu-buffers-with-support-off:
    severity: warning
    when: {env.MPICH_GPU_SUPPORT_ENABLED: 0, step.command: [amrex.use_gpu_aware_mpi=1, amrex.use_gpu_aware_mpi=true]}
    message: the program is told to hand MPI its GPU buffers, but GPU-aware MPI is switched off
    why: MPI takes them for host memory, and the first exchange crashes.
    fix: export MPICH_GPU_SUPPORT_ENABLED=1
    edit: {replace: "1"}
    bad: "export MPICH_GPU_SUPPORT_ENABLED=0\nsrun -n 4 -c 32 ./app amrex.use_gpu_aware_mpi=1"
    source: [training, amrex]
  one-rank-by-default:
    severity: note
    when:
      launcher: srun
      step.ranks_per_node: 1
      node_type: cpu
      nodes: {above: 1}
      launches: 1
      option.ntasks: {set: false}
      option.ntasks-per-node: {set: false}
      option.cpus-per-task: {set: false}
      step.option.ntasks: {set: false}
      step.option.ntasks-per-node: {set: false}
      step.option.cpus-per-task: {set: false}
      env.OMP_NUM_THREADS: {set: false}
    message: no task count is given, so srun starts one rank on each node of {node.cores} cores
    fix: only for an MPI program, write --ntasks-per-node=128 -c 2 for a rank on each core
    bad: "#!/bin/bash\n#SBATCH -A m0000 -C cpu -N 2 -t 20\nsrun ./app"
    good: "#!/bin/bash\n#SBATCH -A m0000 -C cpu -N 2 -t 20 --ntasks-per-node=128 -c 2\nsrun ./app"
  array-too-large:
    severity: warning
    when:
      any: [{queue: debug, array_size: {above: 5}}, {queue: [regular, shared], array_size: {above: 5000}}]
    message: the array has {array_size} jobs, and a user may have 5 submitted in debug, or 5,000 in regular or shared
    fix: use -q regular or -q shared, or run the tasks side by side in fewer jobs
    bad: "#SBATCH --array=1-6"
    good: "#SBATCH -q regular --array=1-6"
    source: htcondor
  mps-wrapper-with-bound-gpus:
    severity: warning
    when: {<<: *fenced, step.command: "*mps-wrapper*"}
    message: the MPS wrapper starts the daemon from local rank 0, which is bound to one GPU
    why: That rank has to see all the GPUs of its node.
    fix: add --gpu-bind=none, and choose each rank's GPU by SLURM_LOCALID
    bad: srun -n 8 -c 16 --ntasks-per-gpu=2 ./mps-wrapper.sh ./app
    good: "srun -n 8 -c 16 --ntasks-per-gpu=2 --gpu-bind=none ./mps-wrapper.sh ./app"
  module-withdrawn:
    severity: warning
    when:
      modules: [cpe/23.02, cpe/23.05, cpe/23.09, intel/2024.1.0, openmpi/5.0.0*, openmpi/5.0.3, mpich/4.2.2, evp-patch,
                nccl/2.15.5-ofi, tensorflow/2.9.0, pytorch/1.13.1, pytorch/2.0.1, pytorch/2.1.0-cu12, pytorch/2.3.1]
    message: this module was removed between June 2025 and February 2026
    why: It does not load, and what was built with it may have to be built again.
    fix: load a version that `module spider` lists, or drop the line
    bad: "module load pytorch/2.0.1\nsrun ./app"
    good: "module load pytorch\nsrun ./app"
    source: timeline
  gpu-account-on-cpu-nodes:
    severity: warning
    when: {account: "*_g", node_type: cpu}
    message: "{account} holds the project's GPU hours, but the job is for CPU nodes"
    why: The two kinds of hours are separate pools.
    fix: drop the _g from the account
    bad: "#!/bin/bash\n#SBATCH -A m0000_g -C cpu -N 1 -t 20\nsrun -n 128 -c 2 ./app"
    good: "#!/bin/bash\n#SBATCH -A m0000 -C cpu -N 1 -t 20\nsrun -n 128 -c 2 ./app"
    source: [running, policy]
  mpirun-with-cray-mpich:
    severity: warning
    when: {launcher: [mpirun, mpiexec], modules: {lacks: [openmpi, mpich, "nvhpc*", "intel*"]}}
    message: "{launcher} does not belong to Cray MPICH, the MPI that is loaded by default"
    why: One from conda or elsewhere starts unconnected copies that are each rank 0, or misses the fast network.
    fix: launch with srun, and build the program or mpi4py with the cc wrapper
    bad: mpirun -np 4 python app.py
    good: "srun -n 4 python app.py"
    source: python
  hdf5-without-locks:
    severity: warning
    when:
      directory: &no-locks [$HOME*, $CFS*, /global/homes/*, "/global/u?/*", /global/cfs/*]
      modules: &hdf5 [cray-hdf5*, cray-netcdf*]
      env.HDF5_USE_FILE_LOCKING: {set: false}
    message: HDF5 locks its files, which compute nodes cannot do in {directory}
    why: Opening a file there fails with "unable to lock file, errno = 524".
    fix: run in $SCRATCH, or export HDF5_USE_FILE_LOCKING=FALSE
    edit: {line: export HDF5_USE_FILE_LOCKING=FALSE}
    bad: "module load cray-hdf5\ncd /global/cfs/cdirs/m0000\nsrun ./app"
    source: [trouble, lab]
  run-outside-scratch:
    severity: note
    may_stop: true
    when:
      directory: *no-locks
      modules: {lacks: *hdf5}
      env.HDF5_USE_FILE_LOCKING: {set: false}
    message: the job runs in {directory}, which is slow for parallel work and where file locks fail (errno 524)
    fix: run in $SCRATCH
    bad: "cd /global/cfs/cdirs/m0000\nsrun ./app"
    good: "cd $SCRATCH\nsrun ./app"
    source: [practice, locks]

quirks:
  bound-gpu-is-device-0:
    text: >-
      --ntasks-per-gpu or --gpus-per-task shows a rank only its own GPU, as device 0, so code that picks a device
      above 0 stops with "invalid device ordinal".
    source: [running, cctbx]
  gpu-order-reversed:
    text: NUMA domains 0, 1, 2 and 3 of a GPU node lie next to GPUs 3, 2, 1 and 0.
    source: training
  account-suffix:
    text: GPU jobs take the account with or without _g since June 2022. CPU jobs take it without.
    source: timeline
  mps:
    text: MPS has no directive. Start nvidia-cuda-mps-control -d once on each node, from a rank that sees all GPUs.
  three-programs-a-node:
    text: At most three steps on a node can use the network at once. Start any others with --network=no_vni.
    source: examples
  preemption-signal:
    text: Preemption sends SIGTERM 60 to 120 seconds ahead, and only to what srun started; --signal does not change it.
    when: {queue: [preempt, debug_preempt]}
    source: examples
  quota-checked-twice:
    text: A job is refused, and later each srun too, while you are over quota in home or scratch.
    source: jobs
  small-gpu-jobs:
    text: A job that needs only 1 or 2 GPUs is charged for just those in the shared QOS.
    when: {gpus: [1, 2], exclusive: true}

messages:
  nersc-no-architecture:
    match: [No architecture specified]
    cause: sbatch saw no node type. The constraint is missing, or is in a directive that was not read.
    fixes: ["Add #SBATCH -C gpu or -C cpu, starting in the first column and above the first command."]
    rules: [directive-ignored]
    sample: "sbatch: error: No architecture specified, cannot estimate job costs."
    source: trouble
  nersc-cores-per-gpu:
    match: [cores per GPU]
    also: [requires you to request]
    cause: The shared QOS wants exactly 32 CPUs for each GPU, and counts memory above about 55 GB a GPU as more CPUs.
    fixes: [Ask for -c 32 for each GPU and drop --mem., For two GPUs write --gpus=2 rather than --gpus-per-task=2.]
    rules: [shared-gpu-cpus, shared-gpu-memory, shared-two-gpus-per-task]
    sample: "sbatch: error: Logical queue gpu_shared_ss11 requires you to request 32.0 cores per GPU"
    source: [lab, refusals]
  nersc-too-big-to-share:
    match: [More resources requested than allowed for logical queue]
    cause: The shared QOS allows half a node, and counts memory as cores too.
    fixes: ["Ask for fewer CPUs or less memory (--mem), or take whole nodes with -q regular."]
    sample: "sbatch: error: More resources requested than allowed for logical queue shared"
    source: trouble
  nersc-interactive-only:
    match: [Cannot submit batch jobs to]
    cause: The interactive QOS takes only salloc sessions, not sbatch.
    fixes: [Use salloc., "Or submit with -q debug, -q regular or -q shared."]
    sample: "sbatch: error: Cannot submit batch jobs to gpu_interactive_ss11"
    source: [policy, refusals]
  nersc-unquoted-constraint:
    match: ["hbm80g: command not found", "hbm40g: command not found"]
    cause: The shell took the ampersand in the constraint as the end of the command.
    fixes: ['Quote it: -C "gpu&hbm80g".']
    sample: "-bash: hbm80g: command not found"
  nersc-no-interactive-node:
    match: ["Unable to allocate resources: Connection timed out"]
    cause: No interactive node came free within 6 minutes.
    fixes: ["Try again, or wait longer with --immediate=SECONDS."]
    sample: "salloc: error: Unable to allocate resources: Connection timed out"
    source: [trouble, interactive]
  nersc-not-your-project:
    match: [No available NERSC-hour balance information]
    cause: You may not charge that account.
    fixes: ["Give -A one of the projects that `iris` lists."]
    sample: "sbatch: error: No available NERSC-hour balance information for user elvis, account m0000."
    source: trouble
  nersc-overrun-too-early:
    match: [The overrun logical queue requires]
    cause: The overrun QOS is only for jobs that cost more than the project has left.
    fixes: [Submit with -q regular.]
    sample: "sbatch: error: The overrun logical queue requires an lower balance than the estimated job cost."
    source: trouble

history:
  - {until: 2026-02-18, rules: {module-withdrawn: null}}
  - until: 2025-06-17 # the day before the filter began to match GPUs against CPUs and memory
    rules: {shared-gpu-cpus: null, shared-gpu-memory: null, shared-two-gpus-per-task: null}
  - {until: 2025-03-25, scheduler: {version: "23.11"}}
  - until: 2024-07-30
    scheduler: {version: "23.02"}
    queues: {regular: {max_time: 24h}}
  - until: 2023-07-31
    queues: {regular: {max_time: 12h}}
  - {until: 2023-06-06, filesystems: {cori-scratch: null}}
  - {until: 2023-04-26, scheduler: {version: "22.05"}}
  - {until: 2022-10-25, scheduler: {version: null, behaves_like: "21.08"}}
  - {until: 2022-05-16, default_queue: null} # the early-access period, whose queues are not recorded here
