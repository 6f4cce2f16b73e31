code: el
name: Greek
letters: α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω
same:
  ά έ ή ί ό ύ ώ: α ε η ι ο υ ω
  ϊ ΐ: ι
  ϋ ΰ: υ
final: {σ: ς}
# Words in capitals lose their accent.
case:
  ά έ ή ί ό ύ ώ ΐ ΰ: Α Ε Η Ι Ο Υ Ω Ϊ Ϋ
keyboard:
  - ε ρ τ υ θ ι ο π
  - α σ δ φ γ η ξ κ λ
  - ζ χ ψ ω β ν μ
positions:
  w e r t y u i o p: σ ε ρ τ υ θ ι ο π
  a s d f g h j k l: α σ δ φ γ η ξ κ λ
  z x c v b n m: ζ χ ψ ω β ν μ
example: [σκάλα, σάκος]
