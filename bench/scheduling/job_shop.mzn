% A job shop with one no-overlap for each machine. It reads the data of the MiniZinc benchmarks' folder jobshop.
include "disjunctive.mzn";

int: n_jobs;
int: n_machines;
set of int: jobs = 1..n_jobs;
set of int: tasks = 1..n_machines;
array [jobs, tasks] of int: job_task_machine;
array [jobs, tasks] of int: job_task_duration;

array [jobs, tasks] of var 0..sum(job_task_duration): start;
var 0..sum(job_task_duration): makespan;

constraint forall (j in jobs, t in tasks) (
  start[j, t] + job_task_duration[j, t] <= if t < n_machines then start[j, t + 1] else makespan endif);
constraint forall (machine in 0..n_machines - 1) (disjunctive(
  [start[j, t] | j in jobs, t in tasks where job_task_machine[j, t] = machine],
  [job_task_duration[j, t] | j in jobs, t in tasks where job_task_machine[j, t] = machine]));

solve minimize makespan;
