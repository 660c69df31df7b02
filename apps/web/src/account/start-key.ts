const storageKey = "tieout/key";

/** Moves the printed link's key out of the address bar, where it would be copied with any link, and keeps it for this tab. */
function takeStartKey(): string | null {
  const address = new URL(location.href);
  const offered = address.searchParams.get("key");

  if (offered) {
    sessionStorage.setItem(storageKey, offered);
    address.searchParams.delete("key");
    history.replaceState(null, "", address);
  }

  return sessionStorage.getItem(storageKey);
}

export const startKey = takeStartKey();
