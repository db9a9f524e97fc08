# Every way in which releases of Slurm differ for hpcsite, read from the source at each release's last tag.
# Each entry names a field of `Behaviour` in versions.py, and gives the first and last release that has it.
releases: 20.11 21.08 22.05 23.02 23.11 24.05 24.11 25.05 25.11 26.05

behaviours:
  # Reading options
  gres_takes_equals: 23.11-            # --gres=gpu=2
  strict_gpu_bind: 23.02-              # earlier, any word that starts with c or n passes as closest or none
  node_lists: 23.02-                   # --nodes=2,4,8 and --nodes=2-8:2
  exclusive_excludes_oversubscribe: 23.02-
  cpus_exclude_cpus_per_gpu: 23.11-    # on srun too; sbatch always refuses the pair
  gres_excludes_gpus_per_node: 26.05-
  exclusive_takes_allocation: 26.05-   # --exclusive=allocation, which does not imply --exact
  hint_yields_to_socket_counts: 25.11- # --cores-per-socket and --sockets-per-node drop a --hint
  tasks_per_core_within_threads: 23.02-  # srun also inherits --ntasks-per-core, which --hint=multithread sets

  # The job
  sbatch_counts_tasks: -22.05          # sbatch itself multiplies --nodes by --ntasks-per-node
  cpus_per_gpu_needs_gpus: 23.02-
  tasks_per_gpu_span_nodes: 23.02-     # earlier, all the CPUs of an --ntasks-per-gpu job must fit its fewest nodes
  whole_tasks_on_nodes: 24.05-         # earlier, only the total of CPUs has to fit
  cpus_cap_tasks: 24.05-               # with -c, a total of GPUs cannot raise the task count
  cpus_per_gpu_cap_tasks: 23.11-       # unless their number is fixed, a node takes a task for each CPU of its GPUs
  stalls_on_idle_threads: 24.11-24.11  # seen on 24.11.5, and not looked for later: see node_fit.stalls
  loses_odd_cpu: 21.08-22.05           # gres_select_filter.c, until commit 966cc0b708: see node_fit.is_left_short
  tres_variables: 23.11-               # -c, --gpus-per-task and --gpu-bind reach srun in SLURM_TRES_* variables

  # The step
  inherits_cpus: -21.08 23.11-
  reads_srun_cpus: 22.05-23.02         # SRUN_CPUS_PER_TASK, which a site that patches inheritance back in keeps
  cpus_imply_exact: 21.08-
  gpus_per_task_binds: 21.08-
  tasks_per_node_must_match: -22.05    # otherwise srun drops --ntasks-per-node, and never the inherited --ntasks
  step_gpus_within_request: -22.05     # a step's GPU counts may not exceed the same counts of the job
  picks_nodes_by_gpus: 23.02-          # a step with --gpus takes only as many nodes as it needs for them
  gpus_replace_gpus_per_node: 24.11-   # the line's --gpus overrides an inherited --gpus-per-node
  single_fills_slots: 23.02-           # how --gpu-bind=single goes on after every GPU has its ranks
  cpus_per_gpu_sizes_step: 23.11-
  gpus_per_node_add_up: 23.11-         # --ntasks-per-gpu counts the GPUs of all the step's nodes, not of one
  tasks_share_cores: 23.11-            # earlier, each task is rounded up to whole cores
  no_gres_drops_gpus_per_node: 23.02-  # earlier, --gres=none is refused beside an inherited --gpus-per-node
  refuses_foreign_cpus: 22.05-         # earlier, a --cpu-bind list with CPUs that the step lacks is bent to fit
  controller_sizes_step: 24.05-        # it trusts -c, and fills the step's own nodes when there is no task count
  rounds_up_cores_in_turn: 23.02-      # the cores that a step takes from one socket before it moves to the next
  per_task_takes_near_gpus: 23.11-     # --gpus-per-task gives a rank free GPUs near its CPUs, not the next in order
