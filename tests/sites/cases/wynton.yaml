script: |
  #!/bin/bash
  #$ -S /bin/bash
  #$ -cwd
  #$ -pe smp 4
  #$ -l mem_free=2G
  #$ -l h_rt=02:00:00
  ./app --threads "$NSLOTS"
cases:
  - name: two weeks
    change: {"02:00:00": "336:00:00"}
    expect: clean
  - name: an hour past two weeks
    change: {"02:00:00": "337:00:00"}
    expect: error
    rule: queue-limit
  - name: half an hour in short.q
    change: {"02:00:00": "00:30:00", "#!/bin/bash": "#!/bin/bash\n#$ -q short.q"}
    expect: clean
  - name: an hour in short.q
    change: {"02:00:00": "01:00:00", "#!/bin/bash": "#!/bin/bash\n#$ -q short.q"}
    expect: error
    rule: queue-limit
  - name: an array with local scratch
    change: {"./app": "./app \"$SGE_TASK_ID\"", "#!/bin/bash": "#!/bin/bash\n#$ -t 1-500\n#$ -l scratch=200G"}
    expect: clean
  - name: a terabyte over 16 slots
    change: {"smp 4": "smp 16", "=2G": "=64G"}
    expect: clean
  - name: the job's memory given for each of 16 slots
    change: {"smp 4": "smp 16", "=2G": "=256G"}
    expect: error
    rule: node-too-small
  - name: two GPUs
    change: {"smp 4": "smp 2", "./app": "export CUDA_VISIBLE_DEVICES=$SGE_GPU\n./app", "#!/bin/bash": "#!/bin/bash\n#$ -q gpu.q"}
    expect: clean
  - name: a GPU picked by number
    change: {"smp 4": "smp 1", "./app": "export CUDA_VISIBLE_DEVICES=0\n./app", "#!/bin/bash": "#!/bin/bash\n#$ -q gpu.q"}
    expect: warning
    rule: hard-coded-gpu
  - name: a GPU job with no run time
    change: {"smp 4": "smp 2", "#$ -l h_rt=02:00:00\n": "", "./app": "export CUDA_VISIBLE_DEVICES=$SGE_GPU\n./app", "#!/bin/bash": "#!/bin/bash\n#$ -q gpu.q"}
    expect: error
    rule: missing-option
  - name: a parallel environment in 4gpu.q
    change: {"02:00:00": "01:00:00", "#!/bin/bash": "#!/bin/bash\n#$ -q 4gpu.q"}
    expect: error
    rule: environment-in-4gpu
  - name: 40 slots in eights
    change: {"smp 4": "mpi-8 40", "./app --threads \"$NSLOTS\"": "mpirun -np \"$NSLOTS\" ./app"}
    expect: clean
  - name: 36 slots in eights
    change: {"smp 4": "mpi-8 36", "./app --threads \"$NSLOTS\"": "mpirun -np 4 ./app"}
    expect: error
    rule: job-cannot-start
  - name: a parallel environment of another site
    change: {"smp 4": "openmp 4"}
    expect: error
    rule: option-value-not-allowed
