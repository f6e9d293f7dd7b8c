package upkeep

// forgetExpiredMatches deletes a few expired matches in each batch, and fewer if they are long.
func (k *Keeper) forgetExpiredMatches() {
	const rowsAtOnce, rowsBesideActions = 1000, 50
	for rows := 0; rows < rowsAtOnce; {
		id, actions, found := k.Store.ExpiredMatch(k.Now)
		if !found {
			return
		}
		k.Store.DeleteMatch(id)
		rows += actions + rowsBesideActions
	}
	k.inNextBatch(k.forgetExpiredMatches)
}
