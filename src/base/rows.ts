/** A table's rows by name. Each is given the keys that any other has, since V8 is quicker to read objects of one shape. */
export function rowsByName<Name extends string, Row extends object>(
  rows: Readonly<Record<Name, Row>>,
): ReadonlyMap<Name, Row> {
  const keys = Object.values<Row>(rows).flatMap(Object.keys);
  const blank = Object.fromEntries(keys.map((key) => [key, undefined]));
  return new Map(Object.entries<Row>(rows).map(([name, row]) => [name as Name, { ...blank, ...row }]));
}
