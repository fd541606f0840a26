// AssemblyScript's class for the type v128, with operators added that treat it as four 32-bit floats. A formula on four
// cells at once can then be written just as it is for one.
@final
@unmanaged
export abstract class V128 {
  @inline
  @operator("+")
  static add(a: v128, b: v128): v128 {
    return f32x4.add(a, b);
  }

  @inline
  @operator("-")
  static sub(a: v128, b: v128): v128 {
    return f32x4.sub(a, b);
  }

  @inline
  @operator("*")
  static mul(a: v128, b: v128): v128 {
    return f32x4.mul(a, b);
  }

  @inline
  @operator("/")
  static div(a: v128, b: v128): v128 {
    return f32x4.div(a, b);
  }
}
