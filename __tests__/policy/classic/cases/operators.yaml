# Each condition is [key, operator, value] in a deny rule, so `fail` means that it holds.
object: { spec: {} }
cases:
  - name: Equals goes by the key's type
    conditions:
      [[1, Equals, "1"], ["1", Equals, 1], ["true", Equals, true], [[1], Equals, [1]], [{ a: 1 }, Equals, { a: 2 }]]
    results: [fail, pass, pass, fail, pass]
  - name: Equals tries durations, quantities and wildcards
    conditions:
      [[1h, Equals, 3600], [1Gi, Equals, 1024Mi], [abc, Equals, "a*"], ["a*", Equals, abc], ["1", Equals, "*"]]
    results: [fail, fail, fail, pass, pass]
  - name: NotEquals is not the opposite of Equals
    conditions:
      [[a, NotEquals, b], [a, NotEquals, a], ["1", NotEquals, abc], ["1", NotEquals, ""], [true, NotEquals, "true"]]
    results: [fail, pass, pass, fail, fail]
  - name: a null key makes every operator false
    conditions: [[null, Equals, null], [null, NotEquals, a], [null, AnyNotIn, [a]], [null, AllNotIn, [a]]]
    results: [pass, pass, pass, pass]
  - name: AnyIn
    conditions:
      [
        [[a, b], AnyIn, [b]],
        [[a], AnyIn, [b]],
        ["a*", AnyIn, [abc]],
        [5, AnyIn, 1-10],
        [a, AnyIn, '["a"]'],
        [[1], AnyIn, 1],
        [30000000, AnyIn, ["30000000"]],
      ]
    results: [fail, pass, fail, fail, fail, fail, pass]
  - name: AllIn
    conditions:
      [[[a, b], AllIn, ["?"]], [[a, b], AllIn, [a]], [[], AllIn, [a]], [[1, 20], AllIn, 1-10], [[1], AllIn, 1]]
    results: [fail, pass, fail, pass, pass]
  - name: AnyNotIn
    conditions:
      [
        [[a, b], AnyNotIn, [a]],
        [[a], AnyNotIn, a],
        [[], AnyNotIn, [a]],
        [[1, 20], AnyNotIn, 1-10],
        [[a], AnyNotIn, 1-10],
      ]
    results: [fail, pass, pass, fail, pass]
  - name: AllNotIn
    conditions:
      [
        [[a, b], AllNotIn, [c]],
        [[a, b], AllNotIn, [a]],
        [[], AllNotIn, [a]],
        [[a], AllNotIn, 1-10],
        [a, AllNotIn, "[1]"],
      ]
    results: [fail, pass, fail, fail, pass]
  - name: In and NotIn take no wildcards when the key is a list
    conditions:
      [[abc, In, ["a*"]], [[abc], In, ["a*"]], [[a], In, [a, b]], [a, NotIn, [b]], [[a, b], NotIn, [a]], [a, NotIn, b]]
    results: [fail, pass, fail, fail, fail, pass]
  - name: GreaterThan reads m as minutes before milli
    conditions:
      [
        [2, GreaterThan, 1],
        [1, GreaterThan, 1],
        [500m, GreaterThan, 1],
        [500m, GreaterThan, "1"],
        [1.10.0, GreaterThan, 1.9.0],
      ]
    results: [fail, pass, fail, pass, fail]
  - name: GreaterThanOrEquals
    conditions: [[1, GreaterThanOrEquals, "1"], [1Gi, GreaterThanOrEquals, 2000Mi], [abc, GreaterThanOrEquals, abc]]
    results: [fail, pass, pass]
  - name: LessThan and LessThanOrEquals
    conditions:
      [
        [1, LessThan, 1.5],
        [1h, LessThan, 60m],
        [1h, LessThanOrEquals, 60m],
        ["1.5", LessThanOrEquals, 1h],
        [2, LessThanOrEquals, 1],
      ]
    results: [fail, pass, fail, fail, pass]
  - name: duration operators
    conditions:
      - [2h, DurationGreaterThan, 3600]
      - [60, DurationGreaterThan, 1m]
      - [60, DurationGreaterThanOrEquals, 1m]
      - [1m, DurationLessThan, 61s]
      - [1m, DurationLessThanOrEquals, "60"]
    results: [fail, pass, fail, fail, pass]
