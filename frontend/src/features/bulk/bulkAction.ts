/** What an action in the bulk bar is given. */
export interface BulkActionProps {
  plantIds: string[];
  /** Call when the action has been carried out; it clears the selection. */
  onDone: () => void;
}
