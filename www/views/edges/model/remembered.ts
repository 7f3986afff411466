/** Works each value out once, for an argument that is never changed in place. */
export function remembered<Of extends object, Value>(workOut: (of: Of) => Value): (of: Of) => Value {
  const known = new WeakMap<Of, Value>();
  return (of) => known.get(of) ?? (known.set(of, workOut(of)).get(of) as Value);
}
