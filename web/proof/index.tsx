export function ProofTab() {
  return null;
}
