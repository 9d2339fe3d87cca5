apiVersion: batch/v1
kind: Job
metadata:
  name: dsx-experiment
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 5
  podFailurePolicy:
    rules:
      - action: FailIndex
        onExitCodes:
          operator: In
          values: [3]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: dsx
          image: registry.example.com/your-project:1
          workingDir: /project
          command:
            - sh
            - -c
            - |
                SHARD=$((JOB_COMPLETION_INDEX + 1))
                export PATH="$PWD/node_modules/.bin:$PATH"
                exec dsx run experiment.yaml --shard "$SHARD/4" --out "/runs/shard-$SHARD" --max-cost 40
          env:
            - name: ANTHROPIC_API_KEY
              valueFrom:
                secretKeyRef:
                  name: anthropic
                  key: api-key
          volumeMounts:
            - name: runs
              mountPath: /runs
      volumes:
        - name: runs
          persistentVolumeClaim:
            claimName: dsx-runs
