// The package ships no types. These are the parts that the benchmark uses.
declare module 'behaviortree' {
  const library: {
    BehaviorTree: new (options: { tree: object; blackboard: object }) => { step(): void };
    Selector: new (options: { nodes: object[] }) => object;
    Task: new (options: { run(blackboard: never): unknown }) => object;
    FAILURE: unknown;
    RUNNING: unknown;
  };
  export default library;
}
