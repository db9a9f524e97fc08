script: |
  #!/bin/bash -l
  #$ -cwd
  #$ -P Gold
  #$ -A Inst_Project
  #$ -pe mpi 80
  #$ -l mem=4G
  #$ -l h_rt=02:00:00
  gerun ./app
cases:
  - name: the largest Gold job
    change: {"mpi 80": "mpi 5120", "02:00:00": "48:00:00"}
    expect: clean
  - name: a node more than the largest job
    change: {"mpi 80": "mpi 5160"}
    expect: error
    rule: queue-limit
  - name: Gold for 49 hours
    change: {"02:00:00": "49:00:00"}
    expect: error
    rule: queue-limit
  - name: Free for a day
    change: {"Gold": "Free", "02:00:00": "24:00:00"}
    expect: clean
  - name: Free for 25 hours
    change: {"Gold": "Free", "02:00:00": "25:00:00"}
    expect: error
    rule: free-job-too-long
  - name: a test on two nodes for an hour
    change: {"Gold": "Test", "02:00:00": "01:00:00"}
    expect: clean
  - name: a test on three nodes
    change: {"Gold": "Test", "02:00:00": "01:00:00", "mpi 80": "mpi 120"}
    expect: error
    rule: test-job-too-large
  - name: no project
    change: {"#$ -A Inst_Project\n": ""}
    expect: error
    rule: missing-option
  - name: local disk on diskless nodes
    change: {"#!/bin/bash -l": "#!/bin/bash -l\n#$ -l tmpfs=10G"}
    expect: error
    rule: no-local-disk
  - name: eight free GPUs for two days, with local disk
    change: {"Gold": "Free", "mpi 80": "smp 8", "02:00:00": "48:00:00", "gerun ./app": "./app", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -l gpu=8\n#$ -l tmpfs=20G"}
    expect: clean
  - name: GPUs paid with Gold
    change: {"mpi 80": "smp 8", "gerun ./app": "./app", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -l gpu=1"}
    expect: error
    rule: gpu-jobs-are-free
  - name: two GPU nodes with eight slots each
    change: {"Gold": "Free", "mpi 80": "ppn=8 16", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -l gpu=8"}
    expect: clean
  - name: more slots on each GPU node than it has cores
    change: {"Gold": "Free", "mpi 80": "ppn=80 160", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -l gpu=8"}
    expect: error
    rule: node-too-small
  - name: high-bandwidth memory with local disk
    change: {"mpi 80": "mpi 128", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -ac allow=W\n#$ -l tmpfs=100G"}
    expect: clean
  - name: hyperthreads on 100 nodes
    change: {"mpi 80": "mpi 8000", "=4G": "=2G", "#!/bin/bash -l": "#!/bin/bash -l\n#$ -l threads=1"}
    expect: clean
